#include "app/formats/check_report.h"

#include "app/formats/location_marks.h"
#include "core/base/xml_text.h"
#include "core/formats/hedge/level_writer.h"
#include "core/formats/hedge/review_keywords.h"
#include "core/model/labels.h"
#include "core/validation/checks.h"

#include <QBuffer>
#include <QSet>
#include <QXmlStreamWriter>

namespace hedgerow {
namespace {

QByteArray renderFindingPicture(const CompiledLevel& compiled, const MapLocation& location) {
    PictureOptions options{.size = 420};
    options.area = getSurroundingExtent(compiled, location);
    options.marks = drawMarks(compiled, {{location, focusColour}});
    QByteArray bytes;
    QBuffer buffer(&bytes);
    renderPicture(compiled, options).save(&buffer, "PNG");
    return bytes;
}

QString describeSeverity(const ReportedFinding& finding) {
    return !finding.waiverReason.isEmpty()       ? FormatTr::tr("waived")
           : finding.severity == Severity::Error ? FormatTr::tr("error")
                                                 : FormatTr::tr("warning");
}

void writeCase(QXmlStreamWriter& xml, const CheckedMap& map, const QString& check, bool strict) {
    QStringList failures;
    QStringList notes;
    for (const ReportedFinding& finding : map.findings) {
        if (finding.check == check) {
            (finding.fails(strict) ? failures : notes)
                << removeInvalidXmlCharacters(formatFinding(map, finding));
        }
    }
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", removeInvalidXmlCharacters(map.path));
    xml.writeAttribute("name", check);
    if (!failures.empty()) {
        xml.writeStartElement("failure");
        xml.writeAttribute("message", failures.front());
        xml.writeCharacters(failures.join('\n'));
        xml.writeEndElement();
    }
    if (!notes.empty()) {
        xml.writeTextElement("system-out", notes.join('\n'));
    }
    xml.writeEndElement();
}

void writeErrorCase(QXmlStreamWriter& xml, const CheckedMap& map) {
    const QString message = removeInvalidXmlCharacters(map.error.value_or(Error()).toString());
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", removeInvalidXmlCharacters(map.path));
    xml.writeAttribute("name", "read");
    xml.writeStartElement("error");
    xml.writeAttribute("message", message);
    xml.writeCharacters(message);
    xml.writeEndElement();
    xml.writeEndElement();
}

QString formatFindingHtml(const ReportedFinding& finding) {
    const bool isWaived = !finding.waiverReason.isEmpty();
    const QString picture = finding.picture.isEmpty()
                                ? QString()
                                : QString("<img alt=\"\" src=\"data:image/png;base64,%1\">")
                                      .arg(QString::fromLatin1(finding.picture.toBase64()));
    const QString reason =
        isWaived ? "<p><i>" + finding.waiverReason.toHtmlEscaped() + "</i></p>" : QString();
    return QString("<article class=\"%1\">%2<p><b>%3</b> <code>%4</code> "
                   "<code>%5</code></p><p>%6</p>%7</article>\n")
        .arg(isWaived ? "waived" : toText(getKeyword(finding.severity)), picture,
             describeSeverity(finding).toHtmlEscaped(), finding.check, finding.cell.toHtmlEscaped(),
             finding.message.toHtmlEscaped(), reason);
}

constexpr auto htmlPrologue = R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>%1</title>
<style>
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif; }
body { max-width: 80em; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere; }
h2 { font-size: 1.15em; margin-top: 1.6em; }
small, code { font-weight: normal; opacity: .7; margin-left: .4em; }
section { display: grid; gap: 1em; grid-template-columns: repeat(auto-fill, minmax(18em, 1fr)); }
article { --tone: #777; border: 1px solid #8885; border-top: 4px solid var(--tone); border-radius: 6px; }
.error { --tone: #d82222; } .warning { --tone: #c77500; }
img { width: 100%; height: 14em; object-fit: contain; background: #8881; display: block; }
p { margin: .6em .8em; } b { color: var(--tone); }
</style></head><body>
<h1>%1 <small>%2</small></h1>
)";

} // namespace

CheckedMap checkMap(const CompiledLevel& compiled, const QString& path, bool includesPictures) {
    CheckedMap map{path};
    const std::vector<Finding> findings = runChecks(compiled);
    map.counts.add(findings);
    for (const Finding& finding : findings) {
        const MapLocation& location = finding.location;
        LevelWriter cells(compiled.level(), Defaults::SpellOut);
        cells.writeCells(location.cells);
        map.findings.push_back(
            {toText(getKeyword(finding.check)), finding.severity, finding.message,
             location.cell == Cell::Outside ? QString()
                                            : formatCell(compiled.level(), location.cell),
             cells.finish().trimmed().toStdString(),
             finding.waiver ? toText(finding.waiver->reason) : QString(),
             includesPictures && map.findings.size() < maxPictureCount
                 ? renderFindingPicture(compiled, location)
                 : QByteArray()});
    }
    return map;
}

CheckedMap makeUnreadableMap(const QString& path, const Error& error) {
    return {.path = path, .counts = {.errors = 1}, .error = error};
}

FindingCounts sumFindingCounts(const std::vector<CheckedMap>& maps) {
    FindingCounts all;
    for (const CheckedMap& map : maps) {
        all.errors += map.counts.errors;
        all.warnings += map.counts.warnings;
        all.waived += map.counts.waived;
    }
    return all;
}

QString formatFinding(const CheckedMap& map, const ReportedFinding& finding) {
    QStringList parts{map.path, finding.cell, describeSeverity(finding), finding.message};
    parts.removeAll(QString());
    return QString("%1 [%2] %3")
        .arg(parts.join(": "), finding.check, finding.waiverReason)
        .trimmed();
}

QByteArray writeJsonReport(const std::vector<CheckedMap>& maps) {
    JsonWriter out;
    const auto writeFinding = [&out](const CheckedMap& map, const ReportedFinding& finding) {
        out.writeField("file", map.path.toStdString());
        out.writeField("check", finding.check.toStdString());
        out.writeField("severity", getKeyword(finding.severity));
        out.writeField("message", finding.message.toStdString());
        out.writeKey("cells").writeRaw(finding.cellsJson);
        if (!finding.waiverReason.isEmpty()) {
            out.writeField("reason", finding.waiverReason.toStdString());
        }
    };
    const auto writeAll = [&](bool waived) {
        for (const CheckedMap& map : maps) {
            for (const ReportedFinding& finding : map.findings) {
                if (finding.waiverReason.isEmpty() != waived) {
                    out.writeObject([&] { writeFinding(map, finding); });
                }
            }
        }
    };
    const auto writeError = [&out](const CheckedMap& map) {
        if (map.error) {
            out.writeObject([&] {
                out.writeField("file", map.path.toStdString());
                out.writeField("message", map.error->toString().toStdString());
            });
        }
    };
    out.writeObject(
        [&] {
            out.writeField("maps", maps.size());
            out.writeKey("findings").writeArray([&] { writeAll(false); }, JsonLayout::Lines);
            out.writeKey("waived").writeArray([&] { writeAll(true); }, JsonLayout::Lines);
            out.writeKey("unreadable").writeList(maps, writeError, JsonLayout::Lines);
        },
        JsonLayout::Lines);
    return out.finish();
}

QByteArray writeJUnitReport(const std::vector<CheckedMap>& maps, bool strict) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeComment("Generated by Hedgerow");
    xml.writeStartElement("testsuites");
    for (const CheckedMap& map : maps) {
        QSet<QString> failed;
        for (const ReportedFinding& finding : map.findings) {
            if (finding.fails(strict)) {
                failed << finding.check;
            }
        }
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", removeInvalidXmlCharacters(map.path));
        xml.writeAttribute("tests", QString::number(map.error ? 1 : getAllChecks().size()));
        xml.writeAttribute("failures", QString::number(failed.size()));
        xml.writeAttribute("errors", map.error ? "1" : "0");
        if (map.error) {
            writeErrorCase(xml, map);
        } else {
            for (const Check& check : getAllChecks()) {
                writeCase(xml, map, toText(getKeyword(check.kind)), strict);
            }
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

QByteArray writeHtmlReport(const std::vector<CheckedMap>& maps) {
    QString page = QString(htmlPrologue)
                       .arg(FormatTr::tr("Map checks").toHtmlEscaped(),
                            sumFindingCounts(maps).text().toHtmlEscaped());
    for (const CheckedMap& map : maps) {
        page += QString("<h2>%1 <small>%2</small></h2>\n<section>\n")
                    .arg(map.path.toHtmlEscaped(), map.counts.text().toHtmlEscaped());
        if (map.error) {
            page += formatFindingHtml({"read", Severity::Error, map.error->toString()});
        }
        for (const ReportedFinding& finding : map.findings) {
            page += formatFindingHtml(finding);
        }
        page += "</section>\n";
    }
    return removeInvalidXmlCharacters(page + "</body></html>\n").toUtf8();
}

} // namespace hedgerow
