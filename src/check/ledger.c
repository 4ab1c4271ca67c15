#include "check/ledger.h"

#include "base/memory.h"

#include <stdlib.h>

void ledger_grow(Ledger *ledger, int32_t capacity) {
    while (ledger->slot_count < capacity) {
        *APPEND(ledger->queue, ledger->queue_end) = ledger->slot_count;
        APPEND(ledger->slots, ledger->slot_count)->used = false;
    }
}

int32_t ledger_longest_free(const Ledger *ledger) {
    return ledger->queue_start < ledger->queue_end ? ledger->queue[ledger->queue_start] : -1;
}

void ledger_take(Ledger *ledger, const Placement *owner) {
    ledger->slots[ledger->queue[ledger->queue_start++]] = (LedgerSlot){true, *owner};
    ledger->live++;
    ledger->spawned++;
}

void ledger_release(Ledger *ledger, int32_t slot) {
    ledger->slots[slot].used = false;
    *APPEND(ledger->queue, ledger->queue_end) = slot;
    ledger->live--;
    ledger->recycled++;
}

void ledger_free(Ledger *ledger) {
    free(ledger->slots);
    free(ledger->queue);
}
