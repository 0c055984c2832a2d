#include "exhibits.hpp"

#include <vector>

#include "agent.hpp"
#include "props.hpp"

namespace steering {
namespace {

const std::vector<Vector2> circuit{{130, 190}, {420, 130}, {690, 210}, {640, 460}, {150, 460}};
const std::vector<Obstacle> rocks{
    {{270, 300}, 52}, {{530, 320}, 64}, {{400, 475}, 30}, {{400, 215}, 24}};

void addRocks(Scene& scene) {
    for (const Obstacle& rock : rocks) {
        GameObject& object = scene.instantiate(rock.center);
        object.layer = "background";
        object.addComponent<Polygon>({.points = shapes::regularPolygon(9, rock.radius),
                                      .fill = palette::dusk,
                                      .stroke = palette::slate,
                                      .lineWidth = 2});
    }
}

void avoidRocks(Agent& agent) {
    agent.addComponent<AvoidObstacles>(rocks).weight = 3;
}

FollowPath& addPath(Agent& agent, const std::vector<Vector2>& points) {
    auto& path = agent.addComponent<FollowPath>(points);
    GameObject& view = agent.scene().instantiate();
    view.layer = "background";
    view.addComponent<PathView>(path);
    return path;
}

std::vector<Agent*> addWanderers(Scene& scene) {
    std::vector<Agent*> agents;
    for (int index = 0; index < 10; ++index) {
        const Vector2 offset = Vector2::fromPolar(index * pi / 5).scaled({320, 230});
        auto& agent = scene.instantiate<Agent>(fieldSize / 2 + offset, palette::sky, 130);
        agent.transform().rotation = scene.random().range(-pi, pi);
        agent.addComponent<Wander>();
        agents.push_back(&agent);
    }
    return agents;
}

template <typename Behavior>
void showApproach(Scene& scene) {
    auto& marker = scene.instantiate<Marker>({560, 240});
    scene.instantiate<Agent>({120, 460}, palette::sky).addComponent<Behavior>(marker);
}

void showFlee(Scene& scene) {
    auto& marker = scene.instantiate<Marker>(fieldSize / 2);
    for (Agent* agent : addWanderers(scene)) {
        agent->addComponent<Flee>(marker).weight = 3;
    }
}

void showPursue(Scene& scene) {
    auto& quarry = scene.instantiate<Agent>(circuit[0], palette::sun);
    addPath(quarry, circuit);
    scene.instantiate<Agent>({400, 400}, palette::sky, 140).addComponent<Pursue>(quarry.boid);
    scene.instantiate<Agent>({400, 400}, palette::violet, 140).addComponent<Seek>(quarry);
}

void showFormation(Scene& scene) {
    addRocks(scene);
    auto& leader = scene.instantiate<Agent>(circuit[0], palette::sun, 140);
    addPath(leader, circuit).reach = 60;
    avoidRocks(leader);
    for (const Vector2 offset : {Vector2{-45, -35}, {-45, 35}, {-90, -70}, {-90, 70}}) {
        auto& wing = scene.instantiate<Agent>(circuit[0] + offset, palette::sky, 260);
        wing.addComponent<OffsetPursue>(leader.boid, offset);
        avoidRocks(wing);
    }
}

void showPaths(Scene& scene) {
    addPath(scene.instantiate<Agent>(circuit[0], palette::sun), circuit);
    auto& visitor = scene.instantiate<Agent>({60, 380}, palette::sky);
    addPath(visitor, {{230, 380}, {320, 240}, {430, 390}, {580, 260}}).isLooped = false;
}

void showAvoidance(Scene& scene) {
    addRocks(scene);
    for (Agent* agent : addWanderers(scene)) {
        avoidRocks(*agent);
    }
}

void showTag(Scene& scene) {
    addRocks(scene);
    auto& player = scene.instantiate<Agent>({400, 380}, palette::sun, 240);
    player.addComponent<PlayerSteering>();
    player.addComponent<TagClock>(scene.instantiate({20, 90}).addComponent<Text>({.size = 20}));
    avoidRocks(player);
    for (const Vector2 corner : {Vector2{60, 160}, {740, 160}}) {
        auto& chaser = scene.instantiate<Agent>(corner, palette::violet, 150);
        chaser.tags = {"chaser"};
        chaser.addComponent<Pursue>(player.boid);
        avoidRocks(chaser);
    }
}

}  // namespace

const std::array<Exhibit, 9> exhibits{{
    {"Seek", "Move the mouse. At top speed, it always overshoots.", showApproach<Seek>},
    {"Arrive", "Move the mouse. It slows down, and stops on the spot.", showApproach<Arrive>},
    {"Flee", "Move the mouse to scatter them.", showFlee},
    {"Pursue", "Blue aims ahead of gold. Violet only seeks it.", showPursue},
    {"Offset pursue", "Each keeps its place behind the leader, rocks permitting.", showFormation},
    {"Follow a path", "Gold's path is looped. Blue's comes to an end.", showPaths},
    {"Wander", "Small random turns add up to a stroll.", [](Scene& scene) { addWanderers(scene); }},
    {"Avoid obstacles", "Two behaviours at once: the heavier wins when it matters.", showAvoidance},
    {"Player steering", "Arrows or WASD. How long can you stay free?", showTag},
}};

}  // namespace steering
