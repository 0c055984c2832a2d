#pragma once

#include <filesystem>

#include "engine/data/values.hpp"

namespace engine {

// Values that outlive the program. A game gets one from `saveFile()`. Trouble with the file never
// stops the game: it is written to standard error, and kept in `problem()` for the game to show.
class SaveFile {
public:
    explicit SaveFile(std::filesystem::path file) : file_(std::move(file)) {}

    // What was last stored; nothing if there is no save, or none that can be read.
    Values load();

    // Replaces the whole save, and says whether it could. If not, the old save is as it was.
    bool store(const Values& values);

    // For a game that finds nonsense in what it loaded: keeps the file aside, and reports it.
    void reject(const std::string& cause);

    // The latest trouble, naming the file and the cause. Empty if there has been none.
    const std::string& problem() const { return problem_; }

private:
    // A damaged file is kept aside. Throws for one that has to stay: a newer game's, say.
    Values read();
    void report(const std::string& cause);

    std::filesystem::path file_;
    std::string problem_{};
};

// Gives a file these bytes, all at once: however this ends, the file holds all of the old bytes or
// all of the new. If it cannot, it throws, and leaves no other file behind.
void replaceFile(const std::filesystem::path& file, std::string_view bytes);

// Renames a file to NAME.damaged-1, or -2 and so on: the first that is free. Returns the new path.
std::filesystem::path keepAside(const std::filesystem::path& file);

}  // namespace engine
