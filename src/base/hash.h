// Hashing, and random numbers made from it. Neither is fit for secrets.
//
// The rules draw their random numbers by hashing the seed with a position, so a choice never
// depends on how many were made before it, and there is no generator to save or restore.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    uint64_t mixed = (hash ^ value) + UINT64_C(0x9e3779b97f4a7c15) + (hash << 7);
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

static inline uint64_t hash_pair(int64_t first, int64_t second) {
    return hash_add(hash_add(0, (uint64_t)first), (uint64_t)second);
}

// Hashes a struct made of four-byte fields alone, which has no padding and no byte order.
static inline uint64_t hash_words(uint64_t hash, const void *words, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + offset, sizeof word);
        hash = hash_add(hash, word);
    }
    return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text) {
    for (; *text; text++) {
        hash = hash_add(hash, (unsigned char)*text);
    }
    return hash;
}

// A number from 0 to count - 1.
static inline uint32_t hash_below(uint64_t hash, uint32_t count) {
    return (uint32_t)(((hash >> 32) * count) >> 32);
}

// A number from 0 up to 1, for drawing.
static inline float hash_unit(uint64_t hash) {
    return (float)(hash >> 40) / (float)(1 << 24);
}

// A sequence of hashes, for particles and tests.
typedef struct {
    uint64_t seed, drawn;
} Random;

static inline uint64_t random_next(Random *random) {
    return hash_pair((int64_t)random->seed, (int64_t)random->drawn++);
}

// A whole number from low to high, both included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + (int32_t)hash_below(random_next(random), (uint32_t)(high - low + 1));
}
