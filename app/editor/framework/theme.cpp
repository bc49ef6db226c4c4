#include "app/editor/framework/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>
#include <QToolTip>

namespace hedgerow {

namespace {

struct ThemeColours {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor muted;
    QColor line;
    QColor background;
    QColor accent;
    QColor selection;
};

const ThemeColours lightColours{0xf4f4f1, 0xffffff, 0xfafaf8, 0x23282c, 0x6d747a,
                                0xd5d7d2, 0xe2e4df, 0x2e7d52, 0xd2e7d9};
const ThemeColours darkColours{0x2a2e31, 0x1f2225, 0x383d41, 0xe4e7e9, 0x9aa2a8,
                               0x43494e, 0x17191b, 0x3f9e6a, 0x2f5340};

QPalette createPalette(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Mid, colours.background);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString createStyleSheet(const ThemeColours& colours) {
    return QStringLiteral(R"(
        QToolBar { border: none; spacing: 2px; padding: 3px; background: %1; }
        QToolBar#main, QToolBar#options, QToolBar#symmetry { border-bottom: 1px solid %2; }
        QToolBar#tools { border-right: 1px solid %2; }
        QToolBar::separator { background: %2; width: 1px; height: 1px; margin: 4px; }
        QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px; }
        QToolButton[popupMode="1"] { padding-right: 16px; }
        QToolButton[popupMode="2"] { padding-right: 12px; }
        QToolButton::menu-indicator { subcontrol-position: right center; }
        QToolButton::menu-button { border: none; width: 14px; }
        QToolButton:hover, QToolButton:focus { border-color: %4; }
        QToolButton:checked, QToolButton:pressed { background: %3; }
        QToolButton[card="true"] { background: %6; border-color: %2; padding: 8px; }
        QToolButton[card="true"]:hover, QToolButton[card="true"]:focus { border-color: %4; }
        QDockWidget::title { background: %1; padding: 5px 8px; }
        QMainWindow::separator { background: %2; width: 1px; height: 1px; }
        QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
        QTabBar::close-button { image: url(:/icons/close-tab.svg); }
        QTabWidget::pane { border: none; }
        QTabBar { qproperty-drawBase: 0; }
        QTabBar::tab { padding: 5px 6px; border-bottom: 2px solid transparent; color: %5; }
        QTabBar::tab:selected { border-bottom-color: %4; color: %7; }
        QListView, QTreeView, QScrollArea { border: none; }
        QListView::item, QTreeView::item { padding: 2px; }
        QListView::item:selected, QTreeView::item:selected { background: %3; color: %7; }
        QScrollBar, QAbstractScrollArea::corner { background: %1; border: none; }
        QScrollBar:vertical { width: 12px; }
        QScrollBar:horizontal { height: 12px; }
        QScrollBar::handle { background: %2; border-radius: 4px; margin: 2px; }
        QScrollBar::handle:vertical { min-height: 28px; }
        QScrollBar::handle:horizontal { min-width: 28px; }
        QScrollBar::handle:hover { background: %5; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QCheckBox::indicator:unchecked, QRadioButton::indicator:unchecked {
            width: 12px; height: 12px; background: %6; border: 1px solid %5; border-radius: 2px; }
        QRadioButton::indicator:unchecked { border-radius: 7px; }
        QStatusBar { border-top: 1px solid %2; }
        QStatusBar::item { border: none; }
        QLabel[heading="true"] { font-weight: 600; }
        QLabel[faint="true"] { color: %5; }
        QLabel[error="true"] { background: #fbe3e0; color: #8c1d12; padding: 6px; }
    )")
        .arg(colours.window.name(), colours.line.name(), colours.selection.name(),
             colours.accent.name(), colours.muted.name(), colours.base.name(), colours.text.name());
}

} // namespace

void applyTheme(Theme theme) {
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    [[maybe_unused]] static const QStyle* const style = QApplication::setStyle("Fusion");
    const bool dark = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    const ThemeColours& colours = dark ? darkColours : lightColours;
    QApplication::setPalette(createPalette(colours));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(createStyleSheet(colours));
}

} // namespace hedgerow
