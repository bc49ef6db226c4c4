#pragma once

#include "app/editor/framework/form.h"

#include <QPointer>
#include <QScrollArea>
#include <QTimer>

class QLabel;

namespace hedgerow {

class SessionManager;

/// A form for the current session, rebuilt whenever the document or selection changes externally.
class FormPanel : public QWidget {
public:
    using Builder = std::function<void(Form&, Document&)>;

    FormPanel(const SessionManager& sessions, Builder build);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void rebuild();
    void applySetter(const std::function<void()>& set, bool rebuilds);

    const SessionManager& sessions_;
    Builder build_;
    QLabel* error_;
    QScrollArea* area_;
    QTimer rebuildTimer_;
    QPointer<MapSession> session_;
    bool isApplying_ = false;
    bool keepsErrorVisible_ = false;
};

} // namespace hedgerow
