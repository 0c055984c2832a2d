#include "high_score.hpp"

#include <stdexcept>

namespace shooter {

void HighScore::load(SaveFile file) {
    const Values saved = file.load();
    try {
        if (saved.integer("score") > score) {
            name = saved.text("name");
            score = saved.integer("score");
        }
    } catch (const std::invalid_argument& error) {
        file.reject(error.what());
    }
    problem = file.problem().empty() ? "" : "The save could not be read. The terminal says why.";
}

void HighScore::store(SaveFile file) {
    Values values;
    values.set("score", score);
    values.set("name", name);
    problem = file.store(values) ? "" : "The score could not be saved. The terminal says why.";
}

}  // namespace shooter
