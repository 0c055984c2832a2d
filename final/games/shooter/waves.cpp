#include "waves.hpp"

#include <stdexcept>

#include "enemies.hpp"
#include "messages.hpp"
#include "mothership.hpp"

namespace shooter {
namespace {

float reloadOf(const Values& properties) {
    const double seconds = properties.number("reload", 2.6);
    if (seconds < 0.1 || seconds > 60) {
        throw std::invalid_argument("\"reload\" must be from 0.1 to 60 seconds");
    }
    return static_cast<float>(seconds);
}

int healthOf(const Values& properties) {
    const std::int64_t points = properties.integer("health", 8);
    if (points < 1 || points > 1000) {
        throw std::invalid_argument("\"health\" must be from 1 to 1000");
    }
    return static_cast<int>(points);
}

// The names that waves.json may use.
PrefabFactory wavePrefabs() {
    const auto drone = [](const Values& given) { return std::make_unique<Drone>(reloadOf(given)); };
    const auto cruiser = [](const Values& given) {
        return std::make_unique<Cruiser>(reloadOf(given), healthOf(given));
    };
    const auto mothership = [](const Values& given) {
        return std::make_unique<Mothership>(healthOf(given));
    };
    PrefabFactory prefabs;
    prefabs.add<GameObject>("Wave");
    prefabs.add("Drone", {.make = drone, .propertyNames = {"reload"}});
    prefabs.add("Cruiser", {.make = cruiser, .propertyNames = {"reload", "health"}});
    prefabs.add("Mothership", {.make = mothership, .propertyNames = {"health"}});
    return prefabs;
}

}  // namespace

void Waves::start() {
    const platform::Host& host = context().host;
    const std::filesystem::path file = host.fileToOpen().value_or(host.findAsset("waves.json"));
    for (const Ref<GameObject>& object : loadSceneFile(scene(), wavePrefabs(), file)) {
        if (object->parent() == nullptr) {
            object->setActive(false);
            waves_.push_back(object);
        }
    }
}

void Waves::update() {
    if (!isClear() || areAllBeaten()) {
        return;
    }
    untilNext_ -= time().deltaTime;
    if (untilNext_ <= 0) {
        untilNext_ = 1.2F;
        ++number_;
        sendNext();
    }
}

bool Waves::isClear() const {
    if (number_ == 0) {
        return true;
    }
    const Ref<GameObject>& wave = waves_[number_ - 1];
    return !wave || wave->children().empty();
}

void Waves::sendNext() {
    GameObject& wave = *waves_[number_ - 1];
    wave.setActive(true);
    events().fire(WaveBegan{wave.name});
}

}  // namespace shooter
