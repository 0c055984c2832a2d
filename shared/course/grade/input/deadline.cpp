#include "course/grade/input/deadline.hpp"

#include <array>
#include <optional>

#include "course/base/error.hpp"
#include "course/base/text.hpp"

namespace course {
namespace {

std::string formatTime(const char* format, const std::tm& time) {
    std::array<char, 80> text{};
    return {text.data(), std::strftime(text.data(), text.size(), format, &time)};
}

std::optional<Deadline> parseAs(const std::string& text, const std::string& format) {
    std::tm time{};
    if (!contains(format, "%H")) {
        time.tm_hour = 23;
        time.tm_min = time.tm_sec = 59;
    }
    const char* end = strptime(text.c_str(), format.c_str(), &time);
    if (end == nullptr || *end != '\0' || text.find('-') != 4) {
        return std::nullopt;
    }
    const std::string clock = formatTime("%F %T", time);
    const std::string offset = formatTime(" %z", time);
    const long secondsEast = time.tm_gmtoff;
    const bool hasZone = contains(format, "%z");
    time.tm_isdst = hasZone ? 0 : -1;
    const Deadline deadline =
        hasZone ? Deadline{timegm(&time) - secondsEast, clock + offset}
                : Deadline{std::mktime(&time), formatTime("%F %T %z (local time, %Z)", time)};
    // Both calls quietly turn 30 February, or an hour that the clocks skip, into something else.
    return formatTime("%F %T", time) == clock ? std::optional(deadline) : std::nullopt;
}

}  // namespace

Deadline parseDeadline(const std::string& text) {
    const std::string plain = replaceAll(replaceAll(trim(text), "UTC", "Z"), "T", " ");
    for (const char* format : {"%Y-%m-%d", "%Y-%m-%d %H:%M", "%Y-%m-%d %H:%M:%S",
                               "%Y-%m-%d %H:%M %z", "%Y-%m-%d %H:%M:%S %z"}) {
        if (const std::optional<Deadline> deadline = parseAs(plain, format)) {
            return *deadline;
        }
    }
    throw Error("'{}' is not a time; write it as 2027-03-01 23:59, or 2027-03-01T23:59+01:00",
                text);
}

}  // namespace course
