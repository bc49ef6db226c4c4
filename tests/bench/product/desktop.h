#pragma once

#include <QProcess>

namespace hedgerow::bench {

/// A display of its own, for real windows.
class Desktop {
public:
    explicit Desktop(const QString& home);
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)

    /// Returns once its window has the map's name, and fills the screen.
    void open(QProcess& editor, const QString& program, const QString& map) const;
    void xdotool(const QStringList& arguments) const;

private:
    QProcess server_;
    QProcessEnvironment environment_;
};

/// Returns the milliseconds of processor time that it has used by then, on all threads.
double untilIdle(const QProcess& process);

} // namespace hedgerow::bench
