#include "core/formats/hedge/review_fields.h"

#include "core/formats/hedge/review_keywords.h"
#include "core/formats/hedge/values.h"

namespace hedgerow {
namespace {

std::string readNonBlankText(JsonNode node) {
    if (toText(node.text()).trimmed().isEmpty()) {
        node.fail(FormatTr::tr("must not be empty"));
    }
    return std::string(node.text());
}

CheckKind readAdjustableCheck(JsonNode node) {
    const auto check = readKeyword<CheckKind>(node);
    if (check == CheckKind::MergeConflict) {
        node.fail(FormatTr::tr("a merge conflict can only be resolved"));
    }
    return check;
}

void readCheckSetting(JsonFields& fields, Review& review) {
    const auto [setting, isNew] = review.checks.try_emplace(readAdjustableCheck(fields["check"]));
    if (!isNew) {
        failDuplicate(fields["check"], toText(fields["check"].text()));
    }
    fields.readInto(setting->second.severity, "severity", readKeyword<Severity>);
    fields.readInto(setting->second.limit, "limit",
                    [](JsonNode node) { return readCost(node, Cost(), Cost{maxCoordinate}); });
}

Expectation readExpectation(JsonFields& fields, const FieldReader& reader) {
    Expectation expectation{readKeyword<ExpectationKind>(fields["expect"])};
    if (expectation.kind == ExpectationKind::NotAttacked &&
        fields.find("unit").has_value() == fields.find("team").has_value()) {
        fields.node().fail(FormatTr::tr("must have either \"unit\" or \"team\""));
    }
    if (expectation.kind == ExpectationKind::Wins ||
        (expectation.kind == ExpectationKind::NotAttacked && fields.find("team"))) {
        expectation.team = readNonBlankText(fields["team"]);
    }
    if (expectation.kind == ExpectationKind::Wins) {
        const JsonNode bounds = fields["percent"].withSize(2);
        const int min = bounds.item(0).integer(0, 100);
        expectation.winPercent = {min, bounds.item(1).integer(min, 100)};
    }
    if (expectation.isAboutReach() && fields.find("enemiesBlock")) {
        expectation.enemiesBlock = fields["enemiesBlock"].boolean();
    }
    if (expectation.hasUnit()) {
        expectation.unit = readNonBlankText(fields["unit"]);
    }
    if (expectation.hasCell() && !fields["at"].isNull()) {
        expectation.cell = reader.readCell(fields["at"]);
    }
    if (expectation.requiresTurns() || (expectation.hasTurns() && fields.find("turns"))) {
        expectation.turns = fields["turns"].integer(1, maxExpectedTurns);
    }
    return expectation;
}

Waiver readWaiver(JsonFields& fields, const FieldReader& reader) {
    Waiver waiver{readAdjustableCheck(fields["check"])};
    fields.readInto(waiver.subject, "subject", readNonBlankText);
    fields.readInto(waiver.cell, "at", [&](JsonNode node) { return reader.readCell(node); });
    waiver.reason = readNonBlankText(fields["reason"]);
    return waiver;
}

ConflictPart readConflictPart(JsonFields& fields) {
    return {readNonBlankText(fields["section"]), fields["key"].json(), fields["ours"].json(),
            fields["theirs"].json()};
}

void forEachObject(JsonNode list, const auto& read) {
    list.forEachItem([&](JsonNode item) { JsonFields::read(item, read); });
}

void writeObjectList(LevelWriter& out, std::string_view name, const auto& items, const auto& fill) {
    if (!items.empty()) {
        out.writeKey(name).writeList(
            items, [&](const auto& item) { out.writeObject([&] { fill(item); }); },
            JsonLayout::Lines);
    }
}

} // namespace

Review readReview(JsonFields& map, const FieldReader& reader) {
    Review review;
    const auto readList = [&map](std::string_view name, const auto& read) {
        if (const auto list = map.find(name)) {
            forEachObject(*list, read);
        }
    };
    readList("checks", [&](JsonFields& fields) { readCheckSetting(fields, review); });
    readList("expectations", [&](JsonFields& fields) {
        review.expectations.push_back(readExpectation(fields, reader));
    });
    readList("waivers",
             [&](JsonFields& fields) { review.waivers.push_back(readWaiver(fields, reader)); });
    readList("conflicts", [&](JsonFields& fields) {
        Conflict& conflict = review.conflicts.emplace_back();
        forEachObject(fields["parts"],
                      [&](JsonFields& part) { conflict.push_back(readConflictPart(part)); });
        if (conflict.empty()) {
            fields["parts"].fail(FormatTr::tr("must not be empty"));
        }
    });
    return review;
}

void writeConflictParts(LevelWriter& out, const Conflict& conflict) {
    writeObjectList(out, "parts", conflict, [&](const ConflictPart& part) {
        out.writeField("section", part.section);
        out.writeKey("key").writeRaw(part.key);
        out.writeKey("ours").writeRaw(part.ours);
        out.writeKey("theirs").writeRaw(part.theirs);
    });
}

void writeReview(LevelWriter& out, const Review& review) {
    writeObjectList(out, "checks", review.checks, [&](const auto& entry) {
        out.writeField("check", getKeyword(entry.first));
        if (entry.second.severity) {
            out.writeField("severity", getKeyword(*entry.second.severity));
        }
        if (entry.second.limit) {
            out.writeField("limit", entry.second.limit);
        }
    });
    writeObjectList(out, "expectations", review.expectations, [&](const Expectation& expectation) {
        out.writeField("expect", getKeyword(expectation.kind));
        if (expectation.hasUnit()) {
            out.writeField("unit", expectation.unit);
        }
        if (expectation.hasTeam()) {
            out.writeField("team", expectation.team);
        }
        if (expectation.kind == ExpectationKind::Wins) {
            out.writeKey("percent").writeTuple(expectation.winPercent.min,
                                               expectation.winPercent.max);
        }
        if (expectation.hasCell()) {
            out.writeKey("at");
            expectation.cell == Cell::Outside ? out.writeNull() : out.writeCell(expectation.cell);
        }
        if (expectation.hasTurns() && expectation.turns) {
            out.writeField("turns", expectation.turns);
        }
        if (expectation.isAboutReach() && expectation.enemiesBlock) {
            out.writeField("enemiesBlock", true);
        }
    });
    writeObjectList(out, "waivers", review.waivers, [&](const Waiver& waiver) {
        out.writeField("check", getKeyword(waiver.check));
        if (!waiver.subject.empty()) {
            out.writeField("subject", waiver.subject);
        }
        if (waiver.cell != Cell::Outside) {
            out.writeKey("at");
            out.writeCell(waiver.cell);
        }
        out.writeField("reason", waiver.reason);
    });
    writeObjectList(out, "conflicts", review.conflicts,
                    [&](const Conflict& conflict) { writeConflictParts(out, conflict); });
}

} // namespace hedgerow
