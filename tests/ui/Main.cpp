#include "services/Startup.h"
#include "support/Environment.h"

#include <QApplication>

#include <gmock/gmock.h>

int main(int argc, char** argv)
{
    debrief::test::fixEnvironment();
    testing::InitGoogleMock(&argc, argv);
    const QApplication application(argc, argv);
    debrief::setUpApplication();
    return RUN_ALL_TESTS();
}
