#pragma once

#include <nlohmann/json.hpp>

#include <QString>

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/common/json.h"
#include "core/common/random.h"

namespace triptych::cli {

struct Parameter {
  enum class Use { Optional, Required, Repeated, Flag };

  /// Such as "--seed", or "FILE" for one that goes by position.
  std::string name;
  std::string help;
  /// What the help calls an option's value.
  std::string value = {};
  Use use = Use::Optional;
};

/// What was typed. Numbers are read here and not by CLI11, which takes 010 for 8 and wraps −1.
struct Arguments {
  std::map<std::string, std::vector<std::string>> typed;
  bool wantsJson = false;

  bool has(const std::string& name) const { return !all(name).empty(); }
  const std::vector<std::string>& all(const std::string& name) const { return typed.at(name); }
  std::string text(const std::string& name, const std::string& fallback = {}) const;
  QString path(const std::string& name) const { return QString::fromStdString(text(name)); }
  std::uint64_t number(const std::string& name, std::uint64_t least, std::uint64_t most,
                       std::uint64_t fallback = 0) const;
  Seed seed() const { return number("--seed", 0, UINT64_MAX, 1); }
  int threads() const;
  double seconds(double fallback) const;
  /// A number from 0 to 1.
  double share(const std::string& name, double fallback) const;
};

Parameter seedParameter();
Parameter threadsParameter();

/// The same answer for people and, with --json, for scripts.
struct Answer {
  std::string text;
  Json json;
};

struct Command {
  std::string name;
  std::string help;
  std::vector<Parameter> parameters = {};
  /// Empty for a mere group of subcommands.
  std::function<Answer(const Arguments&)> run = {};
  std::vector<Command> subcommands = {};
};

/// Runs the command that the arguments name, and returns the exit status.
int runCommandLine(const Command& program, int argc, char** argv);

}  // namespace triptych::cli
