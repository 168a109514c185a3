// libFuzzer's entry points. With --seeds=FOLDER, which libFuzzer passes over, a program first writes its seeds there.

#include "fuzz/Target.h"
#include "support/Environment.h"

#include <QCoreApplication>
#include <QDir>

namespace {

const debrief::fuzz::Target chosenTarget = debrief::fuzz::DEBRIEF_FUZZ_TARGET();

void writeSeeds(const QDir& folder)
{
    int number = 0;
    for (const QByteArray& seed : chosenTarget.seeds()) {
        QFile file(folder.filePath(QStringLiteral("seed-%1").arg(++number)));
        debrief::fuzz::require(file.open(QIODevice::WriteOnly) && file.write(seed) == seed.size(), "a written seed");
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    debrief::test::fixEnvironment();
    static const QCoreApplication application(*argc, *argv);
    for (const QString& argument : QCoreApplication::arguments()) {
        if (argument.startsWith(u"--seeds=")) {
            writeSeeds(argument.section(u'=', 1));
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    // Not a copy, whose closing zero would hide a read past the end.
    chosenTarget.check(QByteArray::fromRawData(bytes, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming)
