#include "cli/junit.h"

#include "base/escape.h"
#include "base/paths.h"

#include <stdlib.h>

// Anything but an earlier report may be a scenario, or a file that one reads.
static bool may_write(const char *path, Problems *problems) {
    Source *old = path_is_file(path) ? source_open(path, SOURCE_IN_PLACE) : NULL;
    LineReader reader = {0};
    Line line = {0};
    if (old) {
        line_reader_seek(&reader, old, old->start);
    }
    const bool safe = !old || path_has_extension(path, ".xml") ||
                      !line_reader_next(&reader, &line) || text_starts(line.text, "<?xml");
    if (!safe) {
        problems_error(problems, NOWHERE, "will not overwrite '%s', which is not a JUnit report",
                       path);
    }
    source_close(old);
    return safe;
}

bool junit_open(Junit *junit, const char *path, Problems *problems) {
    *junit = (Junit){0};
    if (path && !(may_write(path, problems) && output_open(&junit->output, path, problems))) {
        return false;
    }
    memory_file_open(&junit->cases);
    return true;
}

void junit_add(Junit *junit, const Scenario *scenario, const char *path, bool passed,
               double seconds) {
    junit->count++;
    junit->failed += !passed;
    junit->seconds += seconds;

    FILE *out = junit->cases.file;
    fputs("  <testcase name=\"", out);
    escape_xml(out, scenario->name);
    fputs("\" classname=\"", out);
    escape_xml(out, path);
    fprintf(out, "\" time=\"%.3f\"%s>\n", seconds, passed ? "/" : "");
    if (passed) {
        return;
    }

    MemoryFile details;
    problems_print(&scenario->problems, memory_file_open(&details));
    fputs("    <failure message=\"", out);
    escape_xml(out, problems_first_error(&scenario->problems)->message);
    fputs("\">", out);
    escape_xml(out, memory_file_close(&details));
    fputs("</failure>\n  </testcase>\n", out);
    free(details.text);
}

void junit_close(Junit *junit, bool whole, Problems *problems) {
    char *cases = memory_file_close(&junit->cases);
    if (junit->output.file && whole) {
        fprintf(junit->output.file,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<testsuite name=\"scenarios\" tests=\"%d\" failures=\"%d\" errors=\"%d\" "
                "time=\"%.3f\">\n%s"
                "</testsuite>\n",
                junit->count, junit->failed, problems_errors(problems) > 0, junit->seconds, cases);
        output_finish(&junit->output, problems);
    }
    output_abandon(&junit->output);
    free(cases);
}
