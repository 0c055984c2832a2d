#include "course/grade/input/table.hpp"

#include <csv.h>
#include <iconv.h>

#include <algorithm>
#include <optional>

#include "course/base/error.hpp"
#include "course/base/text.hpp"
#include "course/source/text_form.hpp"

namespace course {
namespace {

std::optional<std::string> toUtf8(std::string bytes, const char* encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    std::string text(3 * bytes.size(), '\0');
    char* from = bytes.data();
    char* to = text.data();
    std::size_t fromLeft = bytes.size();
    std::size_t toLeft = text.size();
    iconv(converter, &from, &fromLeft, &to, &toLeft);
    iconv_close(converter);
    text.resize(text.size() - toLeft);
    return fromLeft == 0 ? std::optional(text) : std::nullopt;
}

// Excel's "Unicode Text" is UTF-16, and its plain "CSV" is Windows-1252.
std::string readSpreadsheetText(const fs::path& file) {
    if (fs::is_regular_file(file) && fs::file_size(file) > largestTable) {
        throw Error("{} is larger than the limit of {} MB", file.string(), largestTable >> 20U);
    }
    const std::string bytes = readFile(file);
    const bool isWide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    std::optional<std::string> text = toUtf8(bytes, isWide ? "UTF-16" : "UTF-8");
    if (!text && !isWide) {
        text = toUtf8(bytes, "WINDOWS-1252");
    }
    if (!text || text->find('\0') != std::string::npos) {
        throw Error("{} is not text; save it as CSV UTF-8", file.string());
    }
    return replaceAll(replaceAll(plainText(*text), "\xC2\xA0", " "), "\x1A", "");
}

struct Records {
    std::vector<TableRow> rows{{.number = 1}};
    bool endsInsideQuotes = false;
};

Records parseRecords(std::string_view text, char separator) {
    const auto onCell = [](void* cell, std::size_t size, void* records) {
        static_cast<Records*>(records)->rows.back().cells.push_back(
            trim({static_cast<const char*>(cell), size}));
    };
    const auto onRowEnd = [](int /*terminator*/, void* records) {
        std::vector<TableRow>& rows = static_cast<Records*>(records)->rows;
        const int next = rows.back().number + 1;
        if (join(rows.back().cells, "").empty()) {
            rows.pop_back();
        }
        rows.push_back({.number = next});
    };
    Records records;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(separator));
    csv_parse(&parser, text.data(), text.size(), onCell, onRowEnd, &records);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    records.endsInsideQuotes = csv_fini(&parser, onCell, onRowEnd, &records) != 0;
    csv_free(&parser);
    if (!records.endsInsideQuotes) {
        records.rows.pop_back();
    }
    return records;
}

}  // namespace

Table readTable(const fs::path& file,
                const std::function<bool(const std::string&)>& isKnownColumn) {
    constexpr std::size_t bytesSearched = 1U << 16U;
    constexpr std::size_t rowsSearched = 20;
    const std::string text = readSpreadsheetText(file);
    char separator = ',';
    std::size_t headerIndex = 0;
    std::ptrdiff_t mostKnown = 0;
    for (const char candidate : {',', ';', '\t', '|'}) {
        const Records start =
            parseRecords(std::string_view(text).substr(0, bytesSearched), candidate);
        for (std::size_t index = 0; index < std::min(start.rows.size(), rowsSearched); ++index) {
            const std::vector<std::string>& cells = start.rows[index].cells;
            // Among equals the wider wins, so a title such as "Student" is not taken for a header.
            const std::ptrdiff_t known = std::count_if(cells.begin(), cells.end(), isKnownColumn);
            const std::ptrdiff_t merit = 2 * known + (known > 0 && cells.size() > 1 ? 1 : 0);
            if (merit > mostKnown) {
                mostKnown = merit;
                separator = candidate;
                headerIndex = index;
            }
        }
    }
    if (mostKnown == 0) {
        return {};
    }
    Records records = parseRecords(text, separator);
    if (records.endsInsideQuotes) {
        throw Error("{}, row {}: a quotation mark is never closed", file.string(),
                    records.rows.back().number);
    }
    Table table{records.rows[headerIndex].cells, std::move(records.rows)};
    table.rows.erase(table.rows.begin(),
                     table.rows.begin() + static_cast<std::ptrdiff_t>(headerIndex) + 1);
    // A header repeated on each page, and the fence around a table pasted from Markdown.
    std::erase_if(table.rows, [&](const TableRow& row) {
        return row.cells == table.header || row.cells.front() == "```";
    });
    return table;
}

}  // namespace course
