#include "view/particles.h"

#include "view/shapes.h"

static float chance(Particles *particles) {
    return hash_unit(random_next(&particles->random));
}

void particles_burst(Particles *particles, Point at, Burst burst) {
    for (int32_t i = 0; i < burst.count; i++) {
        const float angle = chance(particles) * TAU;
        const float speed = burst.speed * mix(0.3F, 1, chance(particles)) / TICKS_PER_SECOND;
        const float life = burst.seconds * TICKS_PER_SECOND * mix(0.6F, 1, chance(particles));
        particles->all[particles->next] = (Particle){
            .at = at,
            .velocity = {burst.drift.x + fixed_of(cosf(angle) * speed),
                         burst.drift.y + fixed_of(sinf(angle) * speed)},
            .gravity = fixed_of(burst.gravity / TICKS_PER_SECOND / TICKS_PER_SECOND),
            .life = (int32_t)life,
            .size = burst.size * mix(0.6F, 1, chance(particles)),
            .colour = burst.colour,
        };
        particles->next = (particles->next + 1) % PARTICLE_LIMIT;
    }
}

void particles_tick(Particles *particles) {
    for (Particle *particle = particles->all; particle < particles->all + PARTICLE_LIMIT;
         particle++) {
        if (particle->age < particle->life) {
            particle->age++;
            particle->velocity.x = particle->velocity.x * 24 / 25;
            particle->velocity.y = particle->velocity.y * 24 / 25 + particle->gravity;
            particle->at.x += particle->velocity.x;
            particle->at.y += particle->velocity.y;
        }
    }
}

void particles_draw(const Particles *particles, Canvas *canvas, const Lens *lens, float between) {
    for (const Particle *particle = particles->all; particle < particles->all + PARTICLE_LIMIT;
         particle++) {
        if (particle->age >= particle->life || abs64(particle->at.x - lens->camera) > 64 * TILE) {
            continue;
        }
        const float left = 1 - (float)particle->age / (float)particle->life;
        const Point at = {
            particle->at.x - (Fixed)((float)particle->velocity.x * (1 - between)),
            particle->at.y - (Fixed)((float)particle->velocity.y * (1 - between)),
        };
        const float radius = particle->size * lens->scale * mix(0.4F, 1, left);
        shape_round(canvas, ROUND_DISC, lens_point(lens, at), (int32_t)(radius + 0.5F),
                    faded(particle->colour, 1.5F * left));
    }
}
