#include "tests/core/formats/schema/game_schema.h"

#include "core/base/files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <valijson/adapters/qtjson_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace hedgerow::test {

namespace {

using valijson::adapters::QtJsonAdapter;

struct GameSchema : valijson::Schema {
    GameSchema() {
        // The adapter takes only 32-bit signed numbers for integers, so this is restated for it.
        const QByteArray text =
            readFile(sourcePath("resources/schema/game.schema.json"))
                .replace(
                    R"("type": "integer", "minimum": 0, "maximum": 4294967295)",
                    R"("type": "number", "multipleOf": 1, "minimum": 0, "maximum": 4294967295)");
        const QJsonValue json = QJsonDocument::fromJson(text).object();
        valijson::SchemaParser().populateSchema(QtJsonAdapter(json), *this);
    }
};

} // namespace

QString getSchemaErrors(const QJsonObject& game) {
    static const GameSchema schema;
    static valijson::Validator validator; // It keeps its compiled patterns.
    const QJsonValue json = game;
    valijson::ValidationResults results;
    if (validator.validate(schema, QtJsonAdapter(json), &results)) {
        return {};
    }
    std::string errors;
    for (const auto& error : results) {
        for (const std::string& step : error.context) {
            errors += step;
        }
        errors += ": " + error.description + '\n';
    }
    return QString::fromStdString(errors);
}

} // namespace hedgerow::test
