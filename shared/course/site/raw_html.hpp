#pragma once

#include <string>
#include <string_view>

#include "course/site/render.hpp"

namespace course {

// HTML that was written into Markdown, made fit for the site. Pictures and a few plain tags are
// kept, and comments are dropped. Any other tag, such as the <T> of Ref<T>, is shown as text.
std::string cleanRawHtml(std::string_view html, const LinkResolver& resolve);

}  // namespace course
