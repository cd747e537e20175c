#include "app/cli/command_line.h"

#include <CLI/CLI.hpp>

#include <iostream>

#include "core/common/parallel.h"
#include "core/common/share.h"
#include "core/common/text.h"

namespace triptych::cli {
namespace {

void declare(CLI::App& parser, const Command& command) {
  for (const Parameter& parameter : command.parameters) {
    if (parameter.use == Parameter::Use::Flag) {
      parser.add_flag(parameter.name, parameter.help);
      continue;
    }
    CLI::Option* option = parser.add_option(parameter.name, parameter.help);
    option->type_name(parameter.value)->required(parameter.use == Parameter::Use::Required);
    if (parameter.use == Parameter::Use::Repeated) option->take_all()->allow_extra_args();
  }
  if (command.run && command.subcommands.empty())
    parser.add_flag("--json")->description("Answer with one JSON object");
  parser.require_subcommand(0, 1);
  for (const Command& subcommand : command.subcommands)
    declare(*parser.add_subcommand(subcommand.name, subcommand.help), subcommand);
}

std::string subcommandNames(const Command& group) {
  std::string names;
  for (const Command& subcommand : group.subcommands)
    names += (names.empty() ? "" : ", ") + subcommand.name;
  return names;
}

// What to try, for words that were left over.
std::string adviceOn(const CLI::App& parser, const Command& command) {
  for (const Command& subcommand : command.subcommands)
    if (const CLI::App& inner = *parser.get_subcommand(subcommand.name); inner.parsed())
      return adviceOn(inner, subcommand);
  return command.subcommands.empty() ? "a value with spaces needs quotes"
                                     : "the subcommands are " + subcommandNames(command);
}

void run(const CLI::App& parser, const Command& command) {
  for (const Command& subcommand : command.subcommands) {
    const CLI::App& inner = *parser.get_subcommand(subcommand.name);
    if (!inner.parsed()) continue;
    for (const Parameter& parameter : command.parameters) {
      if (parser.count(parameter.name) > 0)
        throw InputError(parameter.name + " cannot come before " + inQuotes(subcommand.name));
    }
    run(inner, subcommand);
    return;
  }
  if (!command.run)
    throw InputError(inQuotes(command.name) +
                     " needs one of these after it: " + subcommandNames(command));
  Arguments arguments;
  for (const Parameter& parameter : command.parameters)
    arguments.typed[parameter.name] = parser.get_option(parameter.name)->results();
  arguments.wantsJson = command.subcommands.empty() && parser.count("--json") > 0;
  const Answer answer = command.run(arguments);
  std::cout << (arguments.wantsJson
                    ? answer.json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'
                    : answer.text)
            << std::flush;
  if (!std::cout) throw InputError("cannot write to standard output");
}

}  // namespace

std::string Arguments::text(const std::string& name, const std::string& fallback) const {
  return has(name) ? all(name).back() : fallback;
}

std::uint64_t Arguments::number(const std::string& name, std::uint64_t least, std::uint64_t most,
                                std::uint64_t fallback) const {
  return has(name) ? parseWholeNumber(text(name), name, least, most) : fallback;
}

int Arguments::threads() const {
  return static_cast<int>(number("--threads", 1, 1024, availableCores()));
}

double Arguments::share(const std::string& name, double fallback) const {
  try {
    return has(name) ? toDouble(parseShare(text(name))) : fallback;
  } catch (const InputError& error) {
    throw InputError(name + ": " + error.what());
  }
}

double Arguments::seconds(double fallback) const {
  if (!has("--seconds")) return fallback;
  const std::string given = text("--seconds");
  const double value = parseReal(given).value_or(0);
  if (value <= 0)
    throw InputError("--seconds must be a number above 0, such as 2.5, not " + inQuotes(given));
  return value;
}

Parameter seedParameter() {
  return {"--seed", "The same seed gives the same result everywhere (default 1)", "S"};
}

Parameter threadsParameter() {
  return {"--threads", "How many threads to use (default: one for each core)", "K"};
}

int runCommandLine(const Command& program, int argc, char** argv) {
  CLI::App parser(program.help, program.name);
  parser.allow_windows_style_options(false);  // A path may begin with a slash there too.
  try {
    parser.set_version_flag("--version", program.name + " " TRIPTYCH_VERSION);
    declare(parser, program);
    parser.parse(argc, argv);
    run(parser, program);
    return 0;
  } catch (const CLI::Success& request) {
    return parser.exit(request);
  } catch (const CLI::ExtrasError& error) {
    std::cerr << program.name << ": " << error.what() << " (" << adviceOn(parser, program)
              << "; see --help)\n";
    return 2;
  } catch (const CLI::ParseError& error) {
    std::cerr << program.name << ": " << error.what() << " (see --help)\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << program.name << ": " << error.what() << '\n';
    return 1;
  }
}

}  // namespace triptych::cli
