#pragma once

// What the commands that take a Hex record share.

#include "app/cli/command_line.h"
#include "core/hex/records/record.h"

namespace triptych::cli {

Parameter recordParameter();
Parameter sizeParameter();
Parameter gameParameter();

/// `use` is called while errors still gain the file's name.
Answer withRecord(const Arguments& arguments, const std::function<Answer(const hex::Record&)>& use);
/// From 0.
int chosenGame(const Arguments& arguments, const hex::Record& record);

std::vector<std::string> cellNames(const std::vector<hex::Cell>& cells);

}  // namespace triptych::cli
