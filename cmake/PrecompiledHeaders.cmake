# Sets of headers that are parsed once and shared between targets. Of the project's own they hold
# only the model, which every later layer includes anyway.

# hedgerow_add_header_set(<name> <library> [OPTIMISE <level>] <header>...)
#
# OPTIMISE lowers the optimisation level of a release build for all users of the set, since GCC
# rejects a header that was precompiled at another level.
function(hedgerow_add_header_set name library)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" OPTIMISE "")
    set(source ${PROJECT_BINARY_DIR}/pch_${name}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(hedgerow_pch_${name} OBJECT EXCLUDE_FROM_ALL ${source})
    hedgerow_configure(hedgerow_pch_${name})
    set_target_properties(hedgerow_pch_${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(hedgerow_pch_${name} PRIVATE ${library})
    if(arg_OPTIMISE AND NOT MSVC)
        target_compile_options(hedgerow_pch_${name} PUBLIC $<$<CONFIG:Release>:${arg_OPTIMISE}>)
    endif()
    list(TRANSFORM arg_UNPARSED_ARGUMENTS REPLACE ".+" "<\\0>" OUTPUT_VARIABLE headers)
    target_precompile_headers(hedgerow_pch_${name} PRIVATE ${headers})
endfunction()

function(hedgerow_use_header_set target name)
    target_precompile_headers(${target} REUSE_FROM hedgerow_pch_${name})
    target_compile_options(${target} PRIVATE
        $<TARGET_PROPERTY:hedgerow_pch_${name},INTERFACE_COMPILE_OPTIONS>)
endfunction()

block()
    set(core algorithm array bit charconv cmath deque expected filesystem format functional map
        memory mutex numbers numeric optional ranges set span stop_token string unordered_map
        unordered_set variant vector QCoreApplication QDir QHash QLocale QRegularExpression QSet
        QStringList)
    set(model ${core} core/base/error.h core/base/text.h core/model/compile/compiled_level.h)
    set(gui ${model} QFuture QGuiApplication QImage QPainter QPainterPath)
    set(widgets ${gui} QAction QApplication QBoxLayout QCheckBox QComboBox QDialog QDockWidget
        QFileDialog QFormLayout QGraphicsView QHeaderView QKeyEvent QLabel QLineEdit
        QMainWindow QMenu QMessageBox QPushButton QSettings QTabWidget QTimer QToolButton
        QTreeWidget QUndoStack)
    hedgerow_add_header_set(core Qt6::Core ${core})
    hedgerow_add_header_set(model Qt6::Core ${model})
    hedgerow_add_header_set(gui Qt6::Gui ${gui})
    hedgerow_add_header_set(widgets Qt6::Widgets OPTIMISE -O1 ${widgets}) # No hot loops.
    set(HEDGEROW_WIDGET_HEADERS ${widgets} PARENT_SCOPE)
endblock()
