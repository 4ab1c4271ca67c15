#include "check/ledger.h"

#include "base/memory.h"
#include "check/report.h"

#include <inttypes.h>
#include <stdlib.h>

static void grow(Ledger *ledger, int32_t capacity) {
    while (ledger->slot_count < capacity) {
        *APPEND(ledger->queue, ledger->queue_length) = ledger->slot_count;
        APPEND(ledger->slots, ledger->slot_count)->used = false;
    }
}

static bool has_slot(const Ledger *ledger, int32_t slot) {
    return slot >= 0 && slot < ledger->slot_count;
}

static bool is_zeroed(const Objects *objects, int32_t kind, int32_t index) {
    const char *state = objects_state(objects, kind, index);
    for (size_t i = 0; i < kind_state_size(objects->level->vocabulary, kind); i++) {
        if (state[i] != 0) {
            return false;
        }
    }
    return true;
}

static void enter_spawn(Ledger *ledger, const Notice *notice, Fault *fault) {
    const Objects *objects = &fault->game->world.objects;
    const Placement *placement = notice->placement;
    const Pool *pool = &objects->pools[notice->kind];
    const int32_t slot = notice->slot;
    grow(ledger, pool->counts.capacity);

    if (!has_slot(ledger, slot)) {
        fault_blame(fault, placement, "takes slot %d, which its pool does not have", slot);
    } else if (ledger->slots[slot].used) {
        fault_blame(fault, placement, "takes slot %d, which is in use by the %s", slot,
                    report_object(objects->level, &ledger->slots[slot].owner).text);
    } else if (slot != ledger->queue[ledger->spawned]) {
        fault_blame(fault, placement, "takes slot %d, but slot %d has been free longer", slot,
                    ledger->queue[ledger->spawned]);
    } else if (pool_find(pool, ledger->slots[slot].handle) != POOL_NONE) {
        fault_blame(fault, placement, "answers to the handle of the object that it was before");
    } else if (!is_zeroed(objects, notice->kind, notice->index)) {
        fault_blame(fault, placement, "keeps something from the object that it was before");
    } else {
        ledger->slots[slot] = (LedgerSlot){true, *placement, pool_handle(pool, notice->index)};
        ledger->spawned++;
    }
}

static void enter_recycling(Ledger *ledger, const Notice *notice, Fault *fault) {
    const int32_t slot = notice->slot;
    if (!has_slot(ledger, slot) || !ledger->slots[slot].used) {
        fault_blame(fault, notice->placement, "is released twice");
    } else if (!placement_equals(&ledger->slots[slot].owner, notice->placement)) {
        fault_blame(fault, notice->placement, "gives back slot %d, which is another's", slot);
    } else {
        ledger->slots[slot].used = false;
        *APPEND(ledger->queue, ledger->queue_length) = slot;
        ledger->recycled++;
    }
}

void ledger_enter(Ledger *ledger, const Notice *notice, Fault *fault) {
    if (notice->type == NOTICE_SPAWN) {
        enter_spawn(ledger, notice, fault);
    } else if (notice->type == NOTICE_RECYCLE) {
        enter_recycling(ledger, notice, fault);
    }
}

void ledger_audit(const Ledger *ledger, int32_t kind, Fault *fault) {
    const Objects *objects = &fault->game->world.objects;
    const Pool *pool = &objects->pools[kind];
    const int64_t live = ledger->spawned - ledger->recycled;
    if (pool->counts.live != live || pool->counts.spawned != ledger->spawned ||
        pool->counts.recycled != ledger->recycled) {
        fault_report(fault, NOWHERE,
                     "the %s pool counts %" PRId64 " spawned and %d live, but announced %" PRId64
                     " and %" PRId64,
                     objects->level->vocabulary->kinds[kind]->name, pool->counts.spawned,
                     pool->counts.live, ledger->spawned, live);
        return;
    }

    for (int32_t index = 0; index < pool->counts.live; index++) {
        const Placement *placement = objects_placement(objects, kind, index);
        const int32_t slot = pool_handle(pool, index).slot;
        const LedgerSlot *entry = &ledger->slots[slot];
        if (!entry->used || pool_find(pool, entry->handle) != index ||
            !placement_equals(&entry->owner, placement)) {
            fault_blame(fault, placement, "is in slot %d, which is not its own", slot);
        }
    }
}

void ledger_free(Ledger *ledger) {
    free(ledger->slots);
    free(ledger->queue);
}
