#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace course {

// Where a function is defined in a source file, as byte offsets.
struct Function {
    std::string name{};      // as spelt in the definition, without template arguments
    std::string fullName{};  // with the namespaces and classes around it
    std::size_t begin = 0;   // its first token, which may be `template` or an attribute
    std::size_t body = 0;    // its opening brace
    std::size_t end = 0;     // just past its closing brace

    std::string_view textIn(std::string_view source) const {
        return source.substr(begin, end - begin);
    }
    std::string_view signatureIn(std::string_view source) const {
        return source.substr(begin, body - begin);
    }
    std::string_view bodyIn(std::string_view source) const {
        return source.substr(body, end - body);
    }
};

// Every function that `source` defines in a namespace or a class, in order, whatever the layout.
// Declarations, lambdas and a function whose braces never close are left out.
std::vector<Function> findFunctions(std::string_view source);

// The definitions spelt `name`; failing that, those whose full name ends in it.
std::vector<Function> functionsNamed(std::string_view source, std::string_view name);

// The definition of `name`. Among overloads, it is the one whose signature is most like `like`.
std::optional<Function> findFunction(std::string_view source, std::string_view name,
                                     std::string_view like = {});

}  // namespace course
