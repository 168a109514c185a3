#include "store/Failure.h"

#include <QCoreApplication>

namespace debrief {

void throwDamaged()
{
    throw StoreFailure({ErrorCode::Damaged,
                        QCoreApplication::translate("Store", "The database is damaged, or the file is not a database. "
                                                             "Restoring a backup puts it right.")});
}

Error caughtError()
{
    QString detail = QStringLiteral("?");
    try {
        throw;
    } catch (const StoreFailure& failure) {
        return failure.error();
    } catch (const std::bad_alloc&) {
        return {
            ErrorCode::TooLarge,
            QCoreApplication::translate("Store", "There is not enough memory for this. Nothing saved so far is lost.")};
    } catch (const std::exception& exception) {
        detail = QString::fromLocal8Bit(exception.what());
    } catch (...) { // It has no words of its own.
    }
    return {ErrorCode::Storage,
            QCoreApplication::translate("Store", "A fault in Debrief stopped this (%1). Nothing saved so far is lost.")
                .arg(detail)};
}

} // namespace debrief
