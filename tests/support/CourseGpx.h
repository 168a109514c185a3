#pragma once

#include <QString>

#include <functional>
#include <numbers>
#include <optional>

namespace debrief::test {

/// A planned course without times, due north or there and back.
struct CourseGpx {
    int lengthM = 10'000;
    /// By default 60 m up over the third and fourth kilometres, and down again over the seventh and eighth.
    std::function<std::optional<double>(int alongM)> altitudeM = [](int alongM) {
        return 100 + 0.03 * (std::clamp(alongM, 2000, 4000) - 2000) - 0.03 * (std::clamp(alongM, 6000, 8000) - 6000);
    };
    int stepM = 25;
    bool turnsBack = false;
    bool isRoute = false;

    [[nodiscard]] QByteArray line() const
    {
        constexpr double metresPerDegree = 6'371'009 * std::numbers::pi / 180;
        QString points;
        for (int alongM = 0; alongM <= lengthM; alongM += stepM) {
            const int northM = turnsBack ? std::min(alongM, lengthM - alongM) : alongM;
            const auto heightM = altitudeM(alongM);
            points += QString("<%1 lat='%2' lon='13'>%3</%1>")
                          .arg(isRoute ? "rtept" : "trkpt", QString::number(48 + northM / metresPerDegree, 'f', 8),
                               heightM ? QString("<ele>%1</ele>").arg(*heightM) : QString());
        }
        return QString(isRoute ? "<rte>%1</rte>" : "<trk><trkseg>%1</trkseg></trk>").arg(points).toUtf8();
    }

    [[nodiscard]] QByteArray file() const { return "<gpx>" + line() + "</gpx>"; }
};

} // namespace debrief::test
