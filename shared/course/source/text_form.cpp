#include "course/source/text_form.hpp"

#include "course/base/text.hpp"

namespace course {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

}  // namespace

std::string plainText(std::string_view saved) {
    if (saved.starts_with(byteOrderMark)) {
        saved.remove_prefix(byteOrderMark.size());
    }
    return replaceAll(replaceAll(saved, "\r\n", "\n"), "\r", "\n");
}

std::string savedLike(std::string_view saved, const std::string& plain) {
    if (plain == plainText(saved)) {
        return std::string(saved);
    }
    const std::string mark(saved.starts_with(byteOrderMark) ? byteOrderMark : "");
    return mark + (contains(saved, "\r\n") ? replaceAll(plain, "\n", "\r\n") : plain);
}

}  // namespace course
