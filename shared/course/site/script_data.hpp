#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace course {

// A script that defines one constant. A file:// page may load a script, but may not fetch JSON.
inline std::string scriptDefining(const std::string& name, const nlohmann::json& value) {
    return "const " + name + " = " +
           value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + ";\n";
}

}  // namespace course
