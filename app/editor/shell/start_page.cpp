#include "app/editor/shell/start_page.h"

#include "app/editor/features/files/files.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"
#include "app/editor/framework/recent_files.h"
#include "app/formats/formats.h"

#include <QBoxLayout>
#include <QFileInfo>

#include <QListWidget>
#include <QToolButton>
#include <list>

namespace hedgerow {

namespace {

constexpr QSize thumbnailSize(180, 135);

QImage renderThumbnail(const QString& path) {
    const QImage picture =
        renderPicture(CompiledLevel(openMap(path)),
                      {.size = 640, .overlays = {"nearest", "enclosures", "voronoi"}});
    const QSize pixels = thumbnailSize * 2;
    const QImage scaled =
        picture.scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    QRect middle({}, pixels);
    middle.moveCenter(scaled.rect().center());
    return scaled.copy(middle);
}

QToolButton* createCard(Qt::ToolButtonStyle style, QSize iconSize) {
    auto* card = new QToolButton;
    card->setProperty("card", true);
    card->setToolButtonStyle(style);
    card->setIconSize(iconSize);
    card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return card;
}

QLabel* createHeading(const QString& text) {
    QLabel* label = createPlainLabel(text);
    label->setProperty("heading", true);
    label->setContentsMargins(0, 18, 0, 2);
    return label;
}

class StartPage : public QWidget {
public:
    StartPage(const FileServices& services, const QList<QAction*>& actions)
        : services_(services), examples_(new QHBoxLayout), recent_(new QListWidget),
          recentHeading_(createHeading(EditorTr::tr("Recent maps"))) {
        recent_->setAccessibleName(recentHeading_->text());
        recent_->setMaximumHeight(170);
        recent_->setTextElideMode(Qt::ElideMiddle);
        recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
            connect(recent_, signal, this,
                    [this](const QListWidgetItem* item) { openFile(services_, item->text()); });
        }
        auto* column = new QVBoxLayout;
        column->addStretch(2);
        column->addLayout(createTitle());
        column->addSpacing(18);
        column->addLayout(createCommandRow(actions));
        column->addWidget(createHeading(EditorTr::tr("Examples")));
        column->addLayout(examples_);
        column->addWidget(recentHeading_);
        column->addWidget(recent_);
        column->addStretch(3);
        auto* row = new QHBoxLayout(this);
        row->addStretch();
        row->addLayout(column);
        row->addStretch();
    }

protected:
    void showEvent(QShowEvent*) override {
        if (examples_->count() == 0) {
            for (const QString& path : getExampleFiles()) {
                examples_->addWidget(createExampleCard(path));
            }
        }
        recent_->clear();
        recent_->addItems(getRecentFiles());
        recent_->setVisible(recent_->count() > 0);
        recentHeading_->setVisible(recent_->count() > 0);
    }

private:
    static QLayout* createTitle() {
        auto* logo = new QLabel;
        logo->setPixmap(loadIcon("hedgerow").pixmap(60));
        QLabel* name = createPlainLabel("Hedgerow");
        name->setStyleSheet("font-size: 28px; font-weight: 600");
        QLabel* tagline =
            createPlainLabel(EditorTr::tr("See how a level plays while you draw it."));
        tagline->setProperty("faint", true);
        auto* title = new QGridLayout;
        title->setHorizontalSpacing(14);
        title->setVerticalSpacing(0);
        title->addWidget(logo, 0, 0, 2, 1);
        title->addWidget(name, 0, 1);
        title->addWidget(tagline, 1, 1);
        title->setColumnStretch(1, 1);
        return title;
    }

    static QLayout* createCommandRow(const QList<QAction*>& actions) {
        auto* row = new QHBoxLayout;
        for (QAction* action : actions) {
            QToolButton* card = createCard(Qt::ToolButtonTextBesideIcon, {24, 24});
            card->setDefaultAction(action);
            card->setAccessibleName(card->text());
            row->addWidget(card);
        }
        return row;
    }

    QWidget* createExampleCard(const QString& path) {
        QToolButton* card = createCard(Qt::ToolButtonTextUnderIcon, thumbnailSize);
        QPixmap blank(thumbnailSize);
        blank.fill(Qt::transparent);
        card->setIcon(blank);
        thumbnailJobs_
            .emplace_back([card](const QImage& image) { card->setIcon(QPixmap::fromImage(image)); })
            .start([path] { return renderThumbnail(path); });
        const QString name = QFileInfo(path).baseName();
        card->setText(name.left(1).toUpper() + name.mid(1));
        card->setAccessibleName(card->text());
        connect(card, &QToolButton::clicked, this, [this, path] { openExample(services_, path); });
        return card;
    }

    const FileServices& services_;
    QHBoxLayout* examples_;
    QListWidget* recent_;
    QLabel* recentHeading_;
    std::list<CoalescingJob<QImage>> thumbnailJobs_;
};

} // namespace

QWidget* createStartPage(const FileServices& services, const QList<QAction*>& actions) {
    return new StartPage(services, actions);
}

} // namespace hedgerow
