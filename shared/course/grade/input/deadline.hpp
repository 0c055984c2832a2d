#pragma once

#include <ctime>
#include <string>

namespace course {

struct Deadline {
    std::time_t time = 0;  // a commit made in this very second is on time
    std::string text{};    // "2027-03-01 23:59:00 +0100 (local time, CET)"
};

// Reads "2027-03-01 23:59", with optional seconds, T and zone (Z or +01:00). A time without a zone
// is local, and a date alone means the end of that day. Throws Error for anything else.
Deadline parseDeadline(const std::string& text);

}  // namespace course
