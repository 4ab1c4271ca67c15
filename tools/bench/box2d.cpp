// The same crowd in Box2D, for comparison. Usage: box2d SCENE
//
// The scene is written by siege.c. Its flow stays fixed and nobody fights, so this does less than
// the game's tick. It prints the median of its ticks' processor time.
#include <box2d/box2d.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <vector>

namespace {

// The iterations are those of Box2D's own first example, and fewer than it advises.
constexpr int VELOCITY_ITERATIONS = 6;
constexpr int POSITION_ITERATIONS = 2;
constexpr int WARMING_TICKS = 5;
constexpr int TIMED_TICKS = 21;
constexpr float RADIUS = 0.3F;
constexpr float PACE = 2;

struct Tile {
    bool rock;
    b2Vec2 flow;
};

// One box for each run of rock in a row.
void add_walls(b2World &world, const std::vector<Tile> &tiles, int width, int height) {
    const b2BodyDef definition;
    b2Body *ground = world.CreateBody(&definition);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int first = x;
            while (x < width && tiles[y * width + x].rock) {
                x++;
            }
            if (x > first) {
                b2PolygonShape box;
                box.SetAsBox((x - first) / 2.0F, 0.5F, {(x + first) / 2.0F, y + 0.5F}, 0);
                ground->CreateFixture(&box, 0);
            }
        }
    }
}

b2Body *add_zombie(b2World &world, b2Vec2 at) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = at;
    definition.fixedRotation = true;
    b2CircleShape circle;
    circle.m_radius = RADIUS;
    b2Body *body = world.CreateBody(&definition);
    body->CreateFixture(&circle, 1)->SetFriction(0);
    return body;
}

} // namespace

int main(int count, char **arguments) {
    std::ifstream scene(count == 2 ? arguments[1] : "");
    int width = 0;
    int height = 0;
    if (!(scene >> width >> height)) {
        std::fputs("usage: box2d SCENE\n", stderr);
        return 2;
    }
    std::vector<Tile> tiles(width * height);
    for (Tile &tile : tiles) {
        scene >> tile.rock >> tile.flow.x >> tile.flow.y;
    }
    b2World world({0, 0});
    world.SetContinuousPhysics(false);
    add_walls(world, tiles, width, height);
    std::vector<b2Body *> zombies;
    for (b2Vec2 at; scene >> at.x >> at.y;) {
        zombies.push_back(add_zombie(world, at));
    }

    std::vector<double> seconds;
    for (int tick = 0; tick < WARMING_TICKS + TIMED_TICKS; tick++) {
        const std::clock_t before = std::clock();
        for (b2Body *zombie : zombies) {
            const int x = std::clamp(static_cast<int>(zombie->GetPosition().x), 0, width - 1);
            const int y = std::clamp(static_cast<int>(zombie->GetPosition().y), 0, height - 1);
            zombie->SetLinearVelocity(PACE * tiles[y * width + x].flow);
        }
        world.Step(1.0F / 60, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
        seconds.push_back(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    }
    std::sort(seconds.begin() + WARMING_TICKS, seconds.end());
    std::printf("{\"seconds\":%f}\n", seconds[WARMING_TICKS + TIMED_TICKS / 2]);
}
