#include "formats/FileWalker.h"

#include "support/Privileges.h"
#include "support/Zip.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <fstream>
#include <random>
#include <thread>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace debrief::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

QByteArray incompressible(qsizetype size)
{
    QByteArray bytes(size, 0);
    std::ranges::generate(bytes, [random = std::mt19937(1)]() mutable { return static_cast<char>(random()); });
    return bytes;
}

class FileWalker : public testing::Test {
protected:
    QString write(const QString& name, const QByteArray& bytes)
    {
        QFile file(folder.filePath(name));
        QDir().mkpath(QFileInfo(file).path());
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    /// "name = first bytes" or "name: error", for each file found.
    [[nodiscard]] std::vector<std::string> unpackPath(const QString& path, const UnpackLimits& limits = {}) const
    {
        std::vector<std::string> lines;
        const auto note = [&](const FoundFile& found) {
            const QString outcome = found.bytes ? " = " + found.bytes->left(8) : ": " + found.bytes.error().message;
            lines.push_back((found.name.mid(folder.path().size() + 1) + outcome).toStdString());
        };
        unpackFile(path, {}, note, limits);
        return lines;
    }

    std::vector<std::string> unpack(const QByteArray& bytes, const UnpackLimits& limits = {})
    {
        return unpackPath(write("in", bytes), limits);
    }

    QTemporaryDir folder;
};

TEST_F(FileWalker, ListsRegularFilesOnceAndInOrder)
{
    const QStringList wanted{write("a/x.fit", ""), write("b.fit", ""), folder.filePath("missing")};
    write("a/._x.fit", "");
    write("__MACOSX/b.fit", "");
    EXPECT_EQ(listFiles({folder.path(), folder.filePath("missing")}, {}), wanted);
    EXPECT_THAT(unpackPath(folder.filePath("missing")), ElementsAre(HasSubstr("no such file")));
}

TEST_F(FileWalker, PassesOverLoopsAndPipes)
{
    SKIP_WITHOUT(linksAndPipes);
    const QStringList wanted{write("a/x.fit", ""), write("b.fit", "")};
    ASSERT_TRUE(QFile::link(folder.path(), folder.filePath("a/loop")));
#ifdef Q_OS_UNIX
    ASSERT_EQ(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
#endif
    EXPECT_EQ(listFiles({folder.path()}, {}), wanted);
    EXPECT_THAT(unpackPath(folder.filePath("pipe")), ElementsAre(HasSubstr("pipe, not a file")));
}

TEST_F(FileWalker, ReportsAFolderThatCannotBeRead)
{
    SKIP_WITHOUT(permissionBits);
    write("locked/x.fit", "");
    QFile locked(folder.filePath("locked"));
    locked.setPermissions({});
    std::jthread([&] {
        dropPrivileges();
        EXPECT_EQ(listFiles({folder.path()}, {}), QStringList{locked.fileName()});
        EXPECT_THAT(unpackPath(locked.fileName()), ElementsAre(HasSubstr("folder cannot be read")));
    }).join();
    locked.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

TEST_F(FileWalker, TellsArchivesByTheirContent)
{
    EXPECT_THAT(unpackPath(write("x.zip", "plain")), ElementsAre("x.zip = plain"));
    EXPECT_THAT(unpack(""), ElementsAre("in = "));
    EXPECT_THAT(unpack(gzipOf("run")), ElementsAre("in = run"));
    EXPECT_THAT(unpack(gzipOf(zipOf({{"a", "run"}}))), ElementsAre("in/a = run"));
    EXPECT_THAT(unpack(zipOf({})), ElementsAre());
}

TEST_F(FileWalker, StreamsZipsInsideZips)
{
    for (const char* options : {"", "compression=store", "zip64"}) {
        const QByteArray inner = zipOf({{"a.fit", "one"}, {"._a.fit", "litter"}, {"b.fit.gz", gzipOf("two")}}, options);
        const QByteArray outer =
            zipOf({{"dir/", ""}, {"dir/part.zip", inner}, {"__MACOSX/x", "litter"}, {"c", "three"}}, options);
        EXPECT_THAT(unpack(outer),
                    ElementsAre("in/dir/part.zip/a.fit = one", "in/dir/part.zip/b.fit.gz = two", "in/c = three"));
    }
}

TEST_F(FileWalker, HandsOverLargeFilesWhole)
{
    const QByteArray large = incompressible(300'000);
    std::vector<QByteArray> got;
    unpackFile(write("in", zipOf({{"z", zipOf({{"Läufe", large}, {"b", gzipOf(large)}})}})), {},
               [&](const FoundFile& found) { got.push_back(found.bytes.value()); });
    EXPECT_TRUE(got == std::vector(2, large));
}

TEST_F(FileWalker, ACutArchiveGivesWhatPrecedesTheCut)
{
    const QByteArray cut = zipOf({{"a", "one"}, {"b", incompressible(200'000)}}).first(100'000);
    EXPECT_THAT(unpack(cut), ElementsAre("in/a = one", HasSubstr("in/b: The file cannot be unpacked")));
    EXPECT_THAT(unpack(zipOf({{"z", cut}, {"c", "two"}})),
                ElementsAre("in/z/a = one", HasSubstr("damaged or cut short"), "in/c = two"));
    EXPECT_THAT(unpack(gzipOf(incompressible(200'000)).first(100'000)), ElementsAre(HasSubstr("damaged or cut short")));
}

TEST_F(FileWalker, NoCutOfAnArchivePassesForAWholeFile)
{
    for (const QByteArray& whole : {gzipOf("12345678"), zipOf({{"z", zipOf({{"a", "12345678"}})}})}) {
        for (qsizetype size = 4; size < whole.size(); ++size) {
            const auto lines = unpack(whole.first(size));
            EXPECT_FALSE(lines.empty()) << size;
            EXPECT_THAT(lines, testing::Each(testing::AnyOf(testing::EndsWith("= 12345678"), HasSubstr("damaged"))))
                << size;
        }
    }
}

TEST_F(FileWalker, OneBadEntryFailsAlone)
{
    const QByteArray zip = zipOf({{"a", "first"}, {"b", "second"}}, "compression=store").replace("first", "worst");
    EXPECT_THAT(unpack(zip), ElementsAre(HasSubstr("damaged"), "in/b = second"));
    EXPECT_THAT(unpack(zipOf({{"a", "secret"}}, "encryption=zipcrypt")), ElementsAre(HasSubstr("password")));
}

TEST_F(FileWalker, AZipOfAnotherCompressionIsNotCalledDamaged)
{
    constexpr char deflate64 = 9;
    QByteArray zip = zipOf({{"a", "first"}, {"b", "second"}});
    zip[8] = deflate64;
    zip[zip.indexOf("PK\x01\x02") + 10] = deflate64;
    EXPECT_THAT(unpack(zip), ElementsAre(HasSubstr("Deflate64"), "in/b = second"));
    EXPECT_THAT(unpack(zipOf({{"z", zip}})), ElementsAre(HasSubstr("Unpack it first"), "in/z/b = second"));
}

TEST_F(FileWalker, ALargeFileIsHandedOverAsAStream)
{
    const QByteArray large = incompressible(300'000);
    for (const QByteArray& packed : {large, gzipOf(large), zipOf({{"z", zipOf({{"a", large}}, "", false)}})}) {
        QByteArray got;
        const auto take = [&](const FoundFile& found) {
            got = found.bytes.value();
            EXPECT_LT(got.size(), 100'000);
            for (QByteArray block; !(block = found.rest().value()).isEmpty();) {
                got += block;
            }
        };
        unpackFile(write("in", packed), {}, take, {.heldBytes = 2048});
        EXPECT_TRUE(got == large);
    }
    const QByteArray unread = zipOf({{"z", zipOf({{"a", large}, {"b", "small"}}, "", false)}});
    EXPECT_THAT(unpack(unread, {.heldBytes = 2048}), ElementsAre(testing::_, "in/z/b = small"));
}

TEST_F(FileWalker, AFileSeesItsSiblingsInAFolderOrAnArchive)
{
    const std::vector<ZipEntry> files{{"all/runs/1.fit.gz", gzipOf("one")}, {"all/list.csv", "list"},
                                      {"all/runs/2.fit", "unwanted"},       {"all/runs/3.fit", "three"},
                                      {"all/runs/old/3.fit", "deeper"},     {"runs/3.fit", "elsewhere"}};
    for (const ZipEntry& file : files) {
        write(file.name, file.bytes);
    }
    const auto siblingsOfList = [](const QString& path, const UnpackLimits& limits = {}) {
        std::vector<std::string> seen;
        const auto note = [&](const FoundFile& sibling) {
            seen.push_back(sibling.bytes ? sibling.bytes->toStdString() : sibling.bytes.error().message.toStdString());
        };
        const auto search = [&](const FoundFile& found) {
            if (found.bytes == "list") {
                found.visitSiblings({"runs/", [](const QString& name) { return name != "2.fit"; }}, note);
            }
        };
        unpackFile(path, {}, search, limits);
        return seen;
    };
    for (const QString& path : {folder.filePath("all/list.csv"), write("flat", zipOf(files)),
                                write("nested", gzipOf(zipOf({{"a", "other"}, {"z", zipOf(files)}})))}) {
        EXPECT_THAT(siblingsOfList(path), ElementsAre("one", "three")) << path.toStdString();
    }
    EXPECT_THAT(siblingsOfList(folder.filePath("flat"), {.siblingSearches = 0}), ElementsAre(HasSubstr("limit of 0")));
}

TEST_F(FileWalker, ReadsFilesWhoseNamesAreNotUtf8)
{
    SKIP_WITHOUT(namesOfAnyBytes);
    const std::string root = folder.path().toStdString();
    std::filesystem::create_directory(root + "/L\xE4ufe");
    std::ofstream(root + "/L\xE4ufe/\x83\x89.fit") << "one";
    std::ofstream(root + "/L\xE4ufe/\x83\x93.zip")
        << zipOf({{"QQ.fit", "two"}}).replace("QQ", "\x83\x89").toStdString();
    write("z%E4", "three");
    std::vector<std::string> lines;
    for (const QString& path : listFiles({folder.path()}, {})) {
        std::ranges::copy(unpackPath(path), std::back_inserter(lines));
    }
    EXPECT_THAT(lines, ElementsAre("L%E4ufe/%83%89.fit = one", "L%E4ufe/%83%93.zip/%83%89.fit = two", "z%E4 = three"));
    std::filesystem::remove_all(root + "/L\xE4ufe");
}

TEST_F(FileWalker, ALimitOnTheWholeEndsTheWalk)
{
    const QByteArray zeros(100'000, 'x');
    const QByteArray zip = zipOf({{"z", zipOf({{"a", zeros}, {"b", zeros}, {"c", zeros}})}});
    const auto first = testing::StartsWith("in/z/a = ");
    EXPECT_THAT(unpack(zip, {.totalBytes = 153'600}), ElementsAre(first, HasSubstr("limit of 150 kB")));
    EXPECT_THAT(unpack(zip, {.expansion = 10, .expansionFreeBytes = 150'000}),
                ElementsAre(first, HasSubstr("10 times its own size")));
    EXPECT_THAT(unpack(zip, {.entries = 2}), ElementsAre(first, HasSubstr("limit of 2 entries")));
    EXPECT_THAT(unpack(zip, {.nesting = 1}), ElementsAre(HasSubstr("limit of 1 level")));
    EXPECT_THAT(unpack(gzipOf(gzipOf(gzipOf("x"))), {.nesting = 2}), ElementsAre(HasSubstr("limit of 2 level")));
}

TEST_F(FileWalker, StopsWhenAskedAndReportsNothingMore)
{
    std::stop_source stop;
    int count = 0;
    unpackFile(write("in", zipOf({{"z", zipOf({{"a", "1"}, {"b", "2"}})}, {"c", "3"}})), stop.get_token(),
               [&](const FoundFile& /*found*/) {
                   ++count;
                   stop.request_stop();
               });
    EXPECT_EQ(count, 1);
    EXPECT_TRUE(listFiles({folder.path()}, stop.get_token()).isEmpty());
}

} // namespace

TEST_F(FileWalker, ReadsATarPlainOrGzippedUpToWhereItBreaksOff)
{
    const std::vector<ZipEntry> files{{"runs/", {}}, {"runs/a.gz", gzipOf("one")}, {"b", QByteArray(5000, 'x')}};
    for (const QByteArray& bytes : {tarOf(files), gzipOf(tarOf(files, archive_write_set_format_gnutar))}) {
        EXPECT_THAT(unpackPath(write("t", bytes)), ElementsAre("t/runs/a.gz = one", "t/b = xxxxxxxx"));
    }
    EXPECT_THAT(unpackPath(write("t", tarOf(files).chopped(3000))),
                ElementsAre("t/runs/a.gz = one", HasSubstr("t/b: The file cannot be unpacked")));
}
} // namespace debrief::test
