#include "check/verify.h"

#include "base/memory.h"
#include "check/ledger.h"
#include "check/window_watch.h"

#include <stdlib.h>

struct Verifier {
    Fault fault;
    Ledger ledgers[KIND_LIMIT];
    WindowWatch *watch; // NULL for a field, which has no window
    Observer observer;
};

static void take_notice(void *context, const Notice *notice) {
    Verifier *verifier = context;
    if (!verifier->fault.found) {
        ledger_enter(&verifier->ledgers[notice->kind], notice, &verifier->fault);
    }
    if (!verifier->fault.found && verifier->watch) {
        window_watch_notice(verifier->watch, notice);
    }
}

Verifier *verify_new(Game *game, Problems *problems) {
    Verifier *verifier = memory_new(1, sizeof *verifier);
    verifier->fault = (Fault){game, problems, .found = false};
    verifier->watch = level_is_field(game->world.level) ? NULL : window_watch_new(&verifier->fault);
    verifier->observer = (Observer){.notify = take_notice, .context = verifier};
    game_observe(game, &verifier->observer);
    return verifier;
}

void verify_free(Verifier *verifier) {
    if (!verifier) {
        return;
    }
    for (int32_t kind = 0; kind < KIND_LIMIT; kind++) {
        ledger_free(&verifier->ledgers[kind]);
    }
    window_watch_free(verifier->watch);
    free(verifier);
}

void verify_expect(Verifier *verifier, Command command) {
    if (!verifier->fault.found && verifier->watch) {
        window_watch_expect(verifier->watch, command);
    }
}

static void audit_mode(Fault *fault) {
    const World *world = &fault->game->world;
    Phrase cause;
    const Placement *culprit = NULL;
    if (!world->mode->audit || world->mode->audit(world, &cause, &culprit)) {
        return;
    }
    if (culprit) {
        fault_blame(fault, culprit, "%s", cause.text);
    } else {
        fault_report(fault, NOWHERE, "%s", cause.text);
    }
}

bool verify_check(Verifier *verifier) {
    Fault *fault = &verifier->fault;
    for (int32_t kind = 0; kind < fault->game->world.objects.kind_count && !fault->found; kind++) {
        ledger_audit(&verifier->ledgers[kind], kind, fault);
    }
    if (!fault->found && verifier->watch) {
        window_watch_check(verifier->watch);
    }
    if (!fault->found) {
        audit_mode(fault);
    }
    return !fault->found;
}
