#include "formats/polar/PolarNights.h"

#include "formats/polar/PolarJson.h"

#include <QCoreApplication>

namespace debrief::formats::polar {
namespace {

std::optional<QDate> dateOfNight(const InputJson& entry)
{
    return parseDay(textOf(member(entry, "night")).left(10));
}

std::optional<QDate> dateOfWaking(const InputJson& entry)
{
    return parseDay(textOf(member(member(member(entry, "sleepResult"), "hypnogram"), "sleepEnd")).left(10));
}

/// Polar does not say whether `night` is the evening's date or the morning's. The sleep beside the file shows it.
int daysFromNightToWaking(const FoundFile& file)
{
    int votesForEvening = 0;
    // The second is how Debrief's own export names it.
    const auto mayBeSleep = [](const QString& name) {
        return name.startsWith(u"sleep_result") || name.contains(u"-wellness-");
    };
    file.visitSiblings({.isWanted = mayBeSleep}, [&](const FoundFile& sibling) {
        if (!sibling.bytes || !hasKey(*sibling.bytes, '[', "sleepEnd")) {
            return;
        }
        const InputJson entries = parsePolarJson(*sibling.bytes).value_or(InputJson());
        for (const InputJson& entry : itemsOf(entries)) {
            if (const auto night = dateOfNight(entry), woken = dateOfWaking(entry); night && woken) {
                votesForEvening += *woken > *night ? 1 : -1;
            }
        }
    });
    return votesForEvening > 0 ? 1 : 0;
}

WellnessDay polarNightOf(const InputJson& entry, QDate day)
{
    constexpr double millisecondsPerMinute = 60'000;
    WellnessDay night{.day = day, .origin = Origin::PolarFile};
    if (const auto asleepS = secondsOfDuration(member(member(entry, "evaluation"), "asleepDuration"))) {
        night.set(WellnessField::SleepHours, *asleepS / secondsPerHour);
    }
    night.set(WellnessField::HrvMs, numberOf(member(entry, "meanNightlyRecoveryRmssd")));
    if (const auto beatMs = numberOf(member(entry, "meanNightlyRecoveryRri")); beatMs > 0) {
        night.set(WellnessField::RestingHeartRate, std::round(millisecondsPerMinute / *beatMs));
    }
    return night;
}

} // namespace

bool isNightList(QByteArrayView bytes)
{
    return hasKey(bytes, '[', "night") &&
           (hasKey(bytes, '[', "asleepDuration") || hasKey(bytes, '[', "meanNightlyRecoveryRri") ||
            hasKey(bytes, '[', "meanNightlyRecoveryRmssd"));
}

Result<FileContents> readNightList(const FoundFile& file)
{
    return parsePolarJson(*file.bytes).map([&](const InputJson& entries) {
        const int shiftDays = hasKey(*file.bytes, '[', "sleepEnd") ? 0 : daysFromNightToWaking(file);
        FileContents contents;
        int undated = 0;
        for (const InputJson& entry : itemsOf(entries)) {
            const QDate day = dateOfWaking(entry).value_or(dateOfNight(entry).value_or(QDate()).addDays(shiftDays));
            if (!day.isValid() || day > latestDay()) {
                ++undated;
            } else if (WellnessDay night = polarNightOf(entry, day); night.hasNight()) {
                contents.wellness.push_back(std::move(night));
            }
        }
        if (undated > 0) {
            contents.warnings << QCoreApplication::translate("Polar", "%n night(s) without a date had to be left out.",
                                                             nullptr, undated);
        }
        if (contents.wellness.empty()) {
            contents.skipReason =
                QCoreApplication::translate("AccountExport", "The file holds no workouts or days that Debrief uses.");
        }
        return contents;
    });
}

} // namespace debrief::formats::polar
