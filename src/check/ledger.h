// An outsider's account of one pool, kept from its notices alone: which object holds each slot, its
// handle, and which slot has been free longest. It is the verifier's second opinion on the pool's
// own books.
#pragma once

#include "check/fault.h"

typedef struct {
    bool used;
    Placement owner;
    Handle handle; // of the last object to have held it
} LedgerSlot;

// Starts zeroed.
typedef struct {
    LedgerSlot *slots;
    int32_t slot_count;
    int64_t spawned, recycled;
    int32_t *queue; // every slot as it became free; the first `spawned` have been taken
    int64_t queue_length;
} Ledger;

// Enters a spawn or a recycling, unless it breaks a rule of the pools.
void ledger_enter(Ledger *ledger, const Notice *notice, Fault *fault);

// Holds the pool's own counts and slots against the ledger.
void ledger_audit(const Ledger *ledger, int32_t kind, Fault *fault);

void ledger_free(Ledger *ledger);
