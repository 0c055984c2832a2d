#pragma once

#include <functional>
#include <string>
#include <vector>

#include "course/base/files.hpp"

namespace course {

struct TableRow {
    int number = 0;  // as a spreadsheet counts them
    std::vector<std::string> cells{};
};

// A CSV file's header and the rows below it that are not empty, with every cell trimmed.
struct Table {
    std::vector<std::string> header{};
    std::vector<TableRow> rows{};
};

constexpr std::size_t largestTable = 16U << 20U;  // bytes

// Reads a file as a spreadsheet saves it: in UTF-8, UTF-16 or Windows-1252, with commas,
// semicolons, tabs or bars, and perhaps a title above the header. The header is the row, among the
// first few, with the most cells that `isKnownColumn`; it is empty if none has any.
Table readTable(const fs::path& file, const std::function<bool(const std::string&)>& isKnownColumn);

}  // namespace course
