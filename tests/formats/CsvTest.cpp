#include "formats/table/Csv.h"

#include "formats/Limits.h"

#include <gmock/gmock.h>

namespace debrief::test {
namespace {

/// Each row as its number and its cells, such as "2: a|b".
std::vector<std::string> splitCsv(const QByteArray& text, char separator = ',')
{
    const formats::table::CsvRows parsed = formats::table::parseCsv(text, separator).value();
    std::vector<std::string> lines;
    lines.reserve(parsed.rows.size() + 1);
    for (const auto& row : parsed.rows) {
        lines.push_back(std::to_string(row.number) + ": " + row.cells.join('|').toStdString());
    }
    if (parsed.unclosedRow) {
        lines.push_back(std::to_string(*parsed.unclosedRow) + " is unclosed");
    }
    return lines;
}

} // namespace

using testing::ElementsAre;

TEST(Csv, EmptyRowsAreCountedAndLeftOutWithAnyLineEnds)
{
    EXPECT_THAT(splitCsv("a, b \r\n\r\n,\rc,\n \nd"), ElementsAre("1: a|b", "4: c|", "6: d"));
    EXPECT_THAT(splitCsv("\ta\t\tb c\n", '\t'), ElementsAre("1: |a||b c"));
    EXPECT_THAT(splitCsv(""), ElementsAre());
}

TEST(Csv, QuotesHoldSeparatorsLineEndsAndDoubledQuotes)
{
    EXPECT_THAT(splitCsv("\"a;b\"; \"c\r\nd\" ;\"\"\"e\"\"\";\"\"\nf", ';'), ElementsAre("1: a;b|c\nd|\"e\"|", "2: f"));
}

TEST(Csv, AStrayQuoteIsText)
{
    EXPECT_THAT(splitCsv(R"(29" wheels,"the "long" one",x)"), ElementsAre(R"(1: 29" wheels|the "long" one|x)"));
}

TEST(Csv, AQuoteThatNeverClosesIsReportedAfterTheRowsBeforeIt)
{
    EXPECT_THAT(splitCsv("a\n\nb,\"c\nd,e\n"), ElementsAre("1: a", "3 is unclosed"));
}

TEST(Csv, TheLimitOnCellsHoldsWithinOneRow)
{
    const auto parsed = formats::table::parseCsv(QByteArray(maxTableCells, ','), ',');
    ASSERT_FALSE(parsed);
    EXPECT_EQ(parsed.error().code, ErrorCode::TooLarge);
}

} // namespace debrief::test
