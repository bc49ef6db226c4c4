#pragma once

#include "core/base/text.h"

#include <QMap>
#include <QStringList>

namespace hedgerow {

enum class ExitStatus : std::uint8_t { Success = 0, Found = 1, Failed = 2 };

/// An option or a positional argument of a command.
struct Parameter {
    /// `--unit`; or `MAP`, with no dashes, for a positional argument.
    QString name;
    /// The placeholder for the value in the help. An option without one is a flag.
    QString value;
    QString help;
    QStringList choices; ///< The only values allowed, if any.
    char letter = 0;     ///< For a short form such as `-o`.
    bool required = false;
    bool repeats = false;
};

/// The parsed values, by parameter name. An invalid value throws UserError.
class Arguments {
public:
    explicit Arguments(QMap<QString, QStringList> values) : values_(std::move(values)) {}

    [[nodiscard]] bool has(const QString& name) const { return values_.contains(name); }
    /// Empty if it was not given.
    [[nodiscard]] QString getString(const QString& name) const { return getStrings(name).value(0); }
    [[nodiscard]] QStringList getStrings(const QString& name) const { return values_.value(name); }
    [[nodiscard]] std::optional<int> getInteger(const QString& name, int min, int max) const;
    /// A number from 0 up, with at most three decimal places.
    [[nodiscard]] std::optional<Cost> getCost(const QString& name) const;

private:
    QMap<QString, QStringList> values_;
};

struct Command {
    QString name;
    QString summary;
    std::vector<Parameter> parameters;
    /// Throws UserError on failure.
    ExitStatus (*run)(const Arguments&);
};

} // namespace hedgerow
