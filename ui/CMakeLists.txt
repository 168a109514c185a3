debrief_add_layer(ui . USES assistant PUBLIC Qt6::Widgets Qt6::Charts Qt6::Network PRIVATE Qt6::Svg)

set(resource_root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB artwork CONFIGURE_DEPENDS ${resource_root}/icons/* ${resource_root}/theme/*)
qt_add_resources(debrief_ui artwork PREFIX / BASE ${resource_root} FILES ${artwork})

target_precompile_headers(debrief_ui PRIVATE
    <QApplication> <QBoxLayout> <QChartView> <QCheckBox> <QComboBox> <QDateEdit> <QGridLayout> <QKeyEvent> <QLabel>
    <QLineEdit> <QPainter> <QPointer> <QPushButton> <QScrollArea> <QThreadPool> <QTimer> <tl/expected.hpp>
    <algorithm> <cmath> <functional> <map> <memory> <optional> <ranges> <set> <span> <stop_token> <vector>)
