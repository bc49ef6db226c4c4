#include "app/editor/features/files/export_dialog.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "app/editor/framework/icons.h"
#include "core/base/text.h"

#include <QAction>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>

namespace hedgerow {

namespace {

class ExportDialog : public FormDialog {
public:
    ExportDialog(QWidget* parent, const Level& level, ExportRequest suggested,
                 std::function<bool(QWidget*, const ExportRequest&)> confirm)
        : FormDialog(parent, EditorTr::tr("Export"), EditorTr::tr("Export")), level_(level),
          request_(std::move(suggested)), confirm_(std::move(confirm)),
          directory_(QFileInfo(request_.path).absoluteDir()) {
        path_ =
            addField(EditorTr::tr("&File"), new QLineEdit(QDir::toNativeSeparators(request_.path)));
        path_->setMinimumWidth(380);
        path_->selectAll();
        requireText(path_);
        QAction* browse = path_->addAction(loadIcon("open"), QLineEdit::TrailingPosition);
        browse->setText(EditorTr::tr("Browse…"));
        browse->setShortcut(QKeySequence::Open);
        format_ = addField(EditorTr::tr("F&ormat"), new ChoiceBox({}, 0));
        for (const ExportFormat& format : getExportFormats()) {
            format_->addItem(format.title + " (." + format.extension + ')', format.name);
        }
        for (const ExportPart& part : getExportParts()) {
            auto* box = addField(parts_.empty() ? EditorTr::tr("Include") : QString(),
                                 new QCheckBox(part.title));
            box->setAccessibleName(part.title);
            box->setChecked(request_.options.analyses.*part.included);
            connect(box, &QCheckBox::toggled, this,
                    [this, &part](bool on) { request_.options.analyses.*part.included = on; });
            parts_ << box;
        }
        size_ = addField(EditorTr::tr("&Longer side, in pixels"),
                         new NumberBox(request_.options.picture.size, 16, maxPictureSize, 0));
        note_ = addField({}, createPlainLabel());
        note_->setObjectName("formatNote");
        note_->setWordWrap(true);
        setFormat(*request_.format);

        connect(browse, &QAction::triggered, this, &ExportDialog::browse);
        connect(path_, &QLineEdit::textChanged, this, [this](const QString& input) {
            const bool fits = input.endsWith('.' + request_.format->extension, Qt::CaseInsensitive);
            if (const ExportFormat* format = findExportFormatForPath(input); format && !fits) {
                setFormat(*format);
            }
        });
        connect(format_, &QComboBox::activated, this, [this](int index) {
            setFormat(*std::next(getExportFormats().begin(), index));
            const QFileInfo file(directory_, path_->text());
            path_->setText(QDir::toNativeSeparators(
                file.dir().filePath(file.completeBaseName() + '.' + request_.format->extension)));
        });
    }

    [[nodiscard]] const ExportRequest& getRequest() const { return request_; }

    void accept() override {
        request_.path = directory_.absoluteFilePath(QDir::fromNativeSeparators(path_->text()));
        if (QFileInfo(request_.path).suffix().isEmpty()) {
            request_.path += '.' + request_.format->extension;
        }
        size_->interpretText();
        request_.options.picture.size = qRound(size_->value());
        if (confirm_(this, request_)) {
            FormDialog::accept();
        }
    }

private:
    void setFormat(const ExportFormat& format) {
        request_.format = &format;
        format_->setCurrentIndex(format_->findData(format.name));
        for (QWidget* part : parts_) {
            showRow(part, &format == &getExportFormats().front());
        }
        showRow(size_, format.isPicture);
        const QStringList omitted = describeContent(level_, format.omittedContent);
        note_->setText(format.isPicture
                           ? EditorTr::tr("The picture shows the overlays that are on.")
                           : EditorTr::tr("This format omits: %1.").arg(omitted.join("; ")));
        showRow(note_, format.isPicture || !omitted.isEmpty());
    }

    void browse() {
        const QString path = QFileDialog::getSaveFileName(
            this, windowTitle(), path_->text(),
            request_.format->title + " (*." + request_.format->extension + ')', nullptr,
            QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty()) {
            path_->setText(QDir::toNativeSeparators(path));
        }
    }

    Level level_;
    ExportRequest request_;
    std::function<bool(QWidget*, const ExportRequest&)> confirm_;
    QDir directory_;
    QLineEdit* path_;
    ChoiceBox* format_;
    QList<QWidget*> parts_;
    NumberBox* size_;
    QLabel* note_;
};

} // namespace

std::optional<ExportRequest>
promptForExport(QWidget* parent, const Level& level, const ExportRequest& suggested,
                std::function<bool(QWidget*, const ExportRequest&)> confirm) {
    ExportDialog dialog(parent, level, suggested, std::move(confirm));
    return dialog.prompt() ? std::optional(dialog.getRequest()) : std::nullopt;
}

} // namespace hedgerow
