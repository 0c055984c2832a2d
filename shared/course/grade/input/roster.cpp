#include "course/grade/input/roster.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <set>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/grade/input/table.hpp"

namespace course {
namespace {

// The headers that each thing goes by, best first, as `columnKey` spells them.
using Headers = std::vector<std::string>;
const Headers idHeaders{"id",           "studentid",      "rosteridentifier",
                        "identifier",   "username",       "sisloginid",
                        "idnumber",     "githubusername", "login",
                        "emailaddress", "email",          "studentnumber"};
const Headers canvasIdHeaders{"sisloginid", "sisuserid", "id"};
const Headers loginHeaders{"sisloginid", "username", "login", "githubusername"};
const Headers nameHeaders{"name", "fullname", "student", "studentname"};
const Headers surnameHeaders{"lastname", "surname"};
const Headers emailHeaders{"email", "emailaddress"};
const Headers numberHeaders{"sisuserid", "idnumber", "studentnumber"};
const Headers repositoryHeaders{"repository",           "repo",   "repositoryurl", "repourl",
                                "studentrepositoryurl", "giturl", "url",           "fork",
                                "submission",           "path"};
const Headers commitHeaders{"commit", "commithash", "hash", "sha"};

// "SIS Login ID" and "sis_login_id" are both "sisloginid".
std::string columnKey(const std::string& header) {
    std::string key = toLower(header);
    std::erase_if(key,
                  [](unsigned char letter) { return letter < 128 && std::isalnum(letter) == 0; });
    return key;
}

bool isKnownColumn(const std::string& header) {
    const std::string key = columnKey(header);
    for (const Headers* headers : {&idHeaders, &nameHeaders, &surnameHeaders, &repositoryHeaders}) {
        if (std::find(headers->begin(), headers->end(), key) != headers->end()) {
            return true;
        }
    }
    return false;
}

class RosterReader {
public:
    RosterReader(const fs::path& file, const RosterOptions& options)
        : file_(file), options_(options), table_(readTable(file, isKnownColumn)) {
        for (const std::string& header : table_.header) {
            keys_.push_back(columnKey(header));
        }
        isCanvas_ = has("id") && (has("sisloginid") || (has("student") && has("section")));
        std::erase_if(table_.rows, [&](const TableRow& row) { return !isStudent(row); });
        idColumn_ = chooseIdColumn();
        marksColumn_ = options.marksColumn.empty() ? "marks" : columnKey(options.marksColumn);
        if (!has(marksColumn_) && (!options.marksColumn.empty() || options.marksOutOf)) {
            failForColumn(options.marksColumn.empty() ? "marks" : options.marksColumn);
        }
    }

    std::vector<Student> students() const {
        std::vector<Student> students;
        for (const TableRow& row : table_.rows) {
            const auto extra = row.cells.begin() + static_cast<std::ptrdiff_t>(
                                                       std::min(keys_.size(), row.cells.size()));
            if (!join({extra, row.cells.end()}, "").empty()) {
                fail(row,
                     "there are more cells than the header has; does one need quotation marks?");
            }
            Student student{.who = identity(row), .listedAt = fmt::format("row {}", row.number)};
            findSource(row, student);
            student.pinnedCommit = commit(row);
            student.marks = marks(row);
            students.push_back(std::move(student));
        }
        return students;
    }

private:
    bool has(const std::string& key) const {
        return std::count(keys_.begin(), keys_.end(), key) > 0;
    }

    [[noreturn]] void fail(const TableRow& row, const std::string& cause) const {
        throw Error("{}, row {}: {}", file_.string(), row.number, printable(cause));
    }

    [[noreturn]] void failForColumn(const std::string& column) const {
        throw Error("{} has no column '{}'; it has {}", file_.string(), column,
                    printable(join(table_.header, ", ")));
    }

    // The first of these columns that the row fills in.
    std::string cell(const TableRow& row, const Headers& keys) const {
        for (const std::string& key : keys) {
            if (std::count(keys_.begin(), keys_.end(), key) > 1) {
                throw Error("{} has two columns named '{}'; remove one", file_.string(), key);
            }
            const std::size_t index = std::find(keys_.begin(), keys_.end(), key) - keys_.begin();
            if (index < std::min(keys_.size(), row.cells.size()) && !row.cells[index].empty()) {
                return replaceAll(printable(row.cells[index]), "\n", " ");
            }
        }
        return {};
    }

    bool isStudent(const TableRow& row) const {
        const std::set<std::string> staff{"teacher", "instructor", "ta",
                                          "hta",     "assistant",  "staff"};
        const std::set<std::string> sums{"total", "totals", "sum", "average"};
        const std::string name = toLower(cell(row, {"student"}));
        const bool isCanvasExtra = name == "student, test" || name == "test student" ||
                                   name == "points possible" ||
                                   cell(row, {"student", "id", "sisloginid"}).empty();
        const bool isSum = sums.contains(columnKey(row.cells.front())) &&
                           cell(row, repositoryHeaders).empty() && &row == &table_.rows.back();
        return !staff.contains(toLower(cell(row, {"role"}))) && !(isCanvas_ && isCanvasExtra) &&
               !isSum;
    }

    // The best that everyone has. Moodle exports an "ID number" even where nobody has one.
    std::string chooseIdColumn() const {
        std::string fallback;
        for (const std::string& key : isCanvas_ ? canvasIdHeaders : idHeaders) {
            const auto isFilled = [&](const TableRow& row) { return !cell(row, {key}).empty(); };
            const bool isOptional = isCanvas_ || key == "idnumber";
            if (has(key) &&
                (!isOptional || std::all_of(table_.rows.begin(), table_.rows.end(), isFilled))) {
                return key;
            }
            fallback = has(key) ? key : fallback;
        }
        if (fallback.empty()) {
            throw Error("{} has no column that identifies students; head one id, username or email",
                        file_.string());
        }
        return fallback;
    }

    Identity identity(const TableRow& row) const {
        Identity who{.id = cell(row, {idColumn_}),
                     .name = cell(row, nameHeaders),
                     .email = cell(row, emailHeaders),
                     .login = cell(row, loginHeaders),
                     .number = cell(row, numberHeaders),
                     .canvasId = isCanvas_ ? cell(row, {"id"}) : "",
                     .section = cell(row, {"section"})};
        if (who.id.empty()) {
            fail(row, fmt::format("its {} is empty; remove the row if it is not a student's",
                                  idColumn_));
        }
        if (who.canvasId.ends_with(".0")) {
            who.canvasId.resize(who.canvasId.size() - 2);
        }
        if (who.name.empty()) {
            who.name = trim(cell(row, {"firstname"}) + " " + cell(row, surnameHeaders));
        }
        return who;
    }

    std::string filledPattern(const TableRow& row, Student& student) const {
        std::string url;
        for (const std::string& piece : split("}" + options_.urlPattern, '{')) {
            const std::size_t close = piece.find('}');
            const std::string name = piece.substr(0, close);
            const std::string key = columnKey(name);
            const Headers keys = key == "username" && has("githubusername")
                                     ? Headers{"githubusername"}
                                 : key == "username"        ? loginHeaders
                                 : key == "id" && !has(key) ? Headers{idColumn_}
                                                            : Headers{key};
            if (close != 0 && std::none_of(keys.begin(), keys.end(),
                                           [&](const auto& each) { return has(each); })) {
                failForColumn(name);
            }
            if (close != 0 && cell(row, keys).empty()) {
                student.whyNoSource = fmt::format("the roster has no {} for this student", name);
                return {};
            }
            url += (close == 0 ? "" : cell(row, keys)) + piece.substr(close + 1);
        }
        return url;
    }

    void findSource(const TableRow& row, Student& student) const {
        student.whyNoSource = "nothing was submitted";
        student.source = cell(row, repositoryHeaders);
        if (student.source.empty()) {
            student.source = filledPattern(row, student);
        } else if (!isGitUrl(student.source) && fs::exists(file_.parent_path() / student.source)) {
            student.source = file_.parent_path() / student.source;
        }
    }

    std::string commit(const TableRow& row) const {
        std::string hash = toLower(cell(row, commitHeaders));
        if (!hash.empty() &&
            (hash.size() < 7 || hash.find_first_not_of("0123456789abcdef") != std::string::npos)) {
            fail(row, fmt::format("'{}' is not a commit's hash of 7 or more hex digits", hash));
        }
        return hash;
    }

    std::optional<double> marks(const TableRow& row) const {
        const std::string given = cell(row, {marksColumn_});
        if (given.empty()) {
            return std::nullopt;
        }
        const std::string text = replaceAll(replaceAll(given, ",", "."), "\xE2\x88\x92", "-");
        char* end = nullptr;
        const double value = std::strtod(text.c_str(), &end);
        const bool mayBeThousands = given.size() > 4 && given[given.size() - 4] == ',';
        if (*end != '\0' || !(std::abs(value) <= 1e6) || mayBeThousands) {
            fail(row,
                 fmt::format("the marks, '{}', should be a number such as 7.5, or empty", given));
        }
        if (options_.marksOutOf && value > *options_.marksOutOf) {
            fail(row, fmt::format("the marks, {}, are more than {}", given, *options_.marksOutOf));
        }
        return value;
    }

    fs::path file_;
    RosterOptions options_;
    Table table_;
    Headers keys_;
    bool isCanvas_ = false;
    std::string idColumn_;
    std::string marksColumn_;
};

}  // namespace

std::vector<Student> readRoster(const fs::path& file, const RosterOptions& options) {
    if (!options.urlPattern.empty() && !contains(options.urlPattern, "{")) {
        throw Error("--url needs a column in braces, as in https://example.edu/hw-{{username}}");
    }
    std::vector<Student> students = RosterReader(file, options).students();
    if (students.empty()) {
        throw Error("{} lists no students", file.string());
    }
    return students;
}

}  // namespace course
