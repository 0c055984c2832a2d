#include "formats/document/json.hpp"

#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "formats/limits.hpp"

namespace formats {
namespace {

// Builds the tree from the parser's events, so that a file past the limits is stopped as it is
// read. The library fixes the names of the public functions.
class JsonTreeBuilder {
public:
    explicit JsonTreeBuilder(std::string_view cellsKey) : cellsKey_(cellsKey) {}

    bool null() { return true; }
    bool boolean(bool value) { return add(Node::Kind::Flag, value ? "true" : "false"); }
    bool number_integer(std::int64_t value) {
        return add(Node::Kind::Number, std::to_string(value));
    }
    bool number_float(double value, const std::string& text) {
        // A script that generates a map may well write 3 as 3.0.
        if (isInCells_ && value >= 0 && value <= UINT32_MAX && value == std::floor(value)) {
            return number_unsigned(static_cast<std::uint64_t>(value));
        }
        return add(Node::Kind::Number, text);
    }
    bool string(std::string& text) { return add(Node::Kind::Text, std::move(text)); }
    bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(Node::Kind::Table); }
    bool start_array(std::size_t /*size*/) { return open(Node::Kind::List); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        key_ = std::move(name);
        return true;
    }

    bool number_unsigned(std::uint64_t value) {
        if (!isInCells_ || value > std::numeric_limits<std::uint32_t>::max()) {
            return add(Node::Kind::Number, std::to_string(value));
        }
        cells_.spend(1);
        open_.back().cells.push_back(static_cast<std::uint32_t>(value));
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const std::exception& error) {
        const std::string_view message = error.what();
        const std::size_t afterErrorCode = message.find("] ") + 2;
        throw FormatError("it is not valid JSON: " +
                          std::string(message.substr(afterErrorCode, 200)));
    }

    Node takeRoot() {
        std::vector<Node>& values = open_.front().children;
        return values.empty() ? Node() : std::move(values.front());
    }

private:
    Node make(Node::Kind kind, std::string text) {
        values_.spend(1);
        const bool hasKey = open_.back().kind == Node::Kind::Table;
        return {kind, hasKey ? std::move(key_) : "", std::move(text)};
    }

    bool add(Node::Kind kind, std::string text) {
        open_.back().children.push_back(make(kind, std::move(text)));
        return true;
    }

    bool open(Node::Kind kind) {
        Allowance(limits::nesting, "levels of nesting").spend(open_.size());
        open_.push_back(make(kind, ""));
        isInCells_ =
            kind == Node::Kind::List && !cellsKey_.empty() && open_.back().key == cellsKey_;
        return true;
    }

    bool close() {
        Node finished = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(finished));
        isInCells_ = false;
        return true;
    }

    std::vector<Node> open_{Node{Node::Kind::List}};  // outermost first
    std::string_view cellsKey_;
    std::string key_;
    bool isInCells_ = false;
    Allowance values_{limits::values, "values"};
    Allowance cells_{limits::cells, "cells"};
};

}  // namespace

Node parseJson(std::string_view text, std::string_view cellsKey) {
    JsonTreeBuilder builder(cellsKey);
    nlohmann::json::sax_parse(text, &builder);
    return builder.takeRoot();
}

}  // namespace formats
