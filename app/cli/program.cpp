#include "app/cli/program.h"

#include "app/cli/console.h"
#include "core/base/files.h"

#include <CLI/CLI.hpp>

namespace hedgerow {

namespace {

void declareParameter(CLI::App& command, const Parameter& parameter) {
    const std::string help = parameter.help.toStdString();
    std::string names = parameter.name.toStdString();
    if (parameter.letter != 0) {
        names += {',', '-', parameter.letter};
    }
    const bool isNamed = parameter.name.startsWith('-');
    if (isNamed && parameter.value.isEmpty()) {
        command.add_flag(names, help)->disable_flag_override();
        return;
    }
    CLI::Option* option = command.add_option(names, help)->required(parameter.required);
    option->type_name(parameter.value.toStdString());
    if (parameter.repeats) {
        // A named option takes one word each time, so that it cannot swallow the map after it.
        option->expected(1, -1)->allow_extra_args(!isNamed)->take_all();
    }
    if (!parameter.choices.isEmpty()) {
        std::vector<std::string> choices;
        for (const QString& choice : parameter.choices) {
            choices.push_back(choice.toStdString());
        }
        option->delimiter(',')->check(CLI::IsMember(choices));
    }
}

Arguments collectArguments(const CLI::App& parsed, const Command& command) {
    QMap<QString, QStringList> values;
    for (const Parameter& parameter : command.parameters) {
        for (const std::string& word : parsed.get_option(parameter.name.toStdString())->results()) {
            values[parameter.name].append(toText(word));
        }
    }
    return Arguments(values);
}

ExitStatus parseAndRun(const std::vector<Command>& commands, int argc, char** argv) {
    CLI::App program(CommandLineTr::tr("Analyses, converts and draws Hedgerow maps.").toStdString(),
                     "hedgerow-cli");
    program.set_version_flag("--version", "Hedgerow " HEDGEROW_VERSION);
    program.require_subcommand(0, 1);
    for (const Command& command : commands) {
        CLI::App* parser =
            program.add_subcommand(command.name.toStdString(), command.summary.toStdString());
        for (const Parameter& parameter : command.parameters) {
            declareParameter(*parser, parameter);
        }
    }

    std::vector<std::string> reversedArguments;
    for (int i = argc - 1; i > 0; --i) {
        reversedArguments.push_back(QString::fromLocal8Bit(argv[i]).toStdString());
    }
    const QString advice = CommandLineTr::tr("Add --help to see what can be given.");
    try {
        program.parse(reversedArguments);
    } catch (const CLI::Success& request) {
        std::ostringstream answer;
        program.exit(request, answer);
        printBytes(answer.str());
        return ExitStatus::Success;
    } catch (const CLI::ParseError& error) {
        throw UserError(toText(error.what()) + '\n' + advice);
    }
    for (const Command& command : commands) {
        if (const CLI::App* parser = program.get_subcommand(command.name.toStdString());
            parser->parsed()) {
            return command.run(collectArguments(*parser, command));
        }
    }
    throw UserError(CommandLineTr::tr("A command is missing.") + '\n' + advice);
}

} // namespace

ExitStatus runProgram(const std::vector<Command>& commands, int argc, char** argv) {
    try {
        const ExitStatus status = parseAndRun(commands, argc, argv);
        flushStandardOutput();
        return status;
    } catch (const std::bad_alloc&) {
        printError(CommandLineTr::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        printError(toText(error.what()));
    }
    return ExitStatus::Failed;
}

} // namespace hedgerow
