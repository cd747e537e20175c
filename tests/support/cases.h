#pragma once

#include <QString>

namespace triptych::test {

/// A file that version 0.1.0 got wrong.
inline QString caseFile(const QString& name) {
  return TRIPTYCH_SOURCE "/tests/data/cases/" + name;
}

}  // namespace triptych::test
