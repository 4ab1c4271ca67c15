// Opens a user's file as a Source, or says why it cannot be one.
#pragma once

#include "base/problems.h"

// For a path that one file names: false, with an error, if it leads to a folder, or to a pipe or a
// device, on which reading could wait for ever.
bool text_file_check_named(Problems *problems, const char *path, Place named_at);

// NULL, with an error, if it is missing, empty, or not UTF-8. `named_at` is where its name was
// written.
Source *text_file_open(Problems *problems, const char *path, SourceAccess access, Place named_at);
