// An outsider's account of one pool, kept from its notices alone: which object holds each slot, and
// which slot has been free longest. It is the verifier's second opinion on the pool's own books.
#pragma once

#include "level/column.h"

typedef struct {
    bool used;
    Placement owner;
} LedgerSlot;

// Starts zeroed.
typedef struct {
    LedgerSlot *slots;
    int32_t slot_count;
    int32_t live;
    int64_t spawned, recycled;
    int32_t *queue; // every slot as it became free; those before `queue_start` have been taken
    int64_t queue_start, queue_end;
} Ledger;

// Adds free slots until there are `capacity`.
void ledger_grow(Ledger *ledger, int32_t capacity);

// The slot that the pool should hand out next, or -1 if none is free.
int32_t ledger_longest_free(const Ledger *ledger);

// Takes that slot.
void ledger_take(Ledger *ledger, const Placement *owner);

void ledger_release(Ledger *ledger, int32_t slot);
void ledger_free(Ledger *ledger);
