#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QOperatingSystemVersion>
#include <QStringList>
#include <QTemporaryDir>

#include "core/common/json.h"

namespace triptych::test {

struct Outcome {
  int status;
  std::string out;
  std::string error;
};

inline constexpr bool kIsWindows =
    QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

/// Skips the rest of the test on a Windows that lacks the tool. Elsewhere the test must have it.
void needTool(const QString& name);

Outcome runProcess(const QString& program, const QStringList& arguments,
                   const QByteArray& input = {});

/// The real program, run without a display, and a folder for its files.
class ProgramTest : public testing::Test {
 protected:
  static Outcome run(const QStringList& arguments, const QByteArray& input = {});
  /// The answer to a command that must succeed quietly.
  static Json answer(const QStringList& arguments, const QByteArray& input = {});
  /// The one line of error from a command that must fail.
  static std::string complaint(const QStringList& arguments, const QByteArray& input = {});

  QString path(const QString& name) const { return folder_.filePath(name); }
  QString fileWith(const QString& name, const QByteArray& bytes) const;

 private:
  QTemporaryDir folder_;
};

}  // namespace triptych::test
