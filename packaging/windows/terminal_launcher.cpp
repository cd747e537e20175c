// Becomes triptych.com, which a terminal prefers to triptych.exe. A terminal does not wait for a
// program that has windows, but it does wait for this one, which waits for that.

#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <string>

int main() {
  constexpr DWORD kLongestPath = 32'768;
  std::wstring self(kLongestPath, L'\0');
  self.resize(GetModuleFileNameW(nullptr, self.data(), kLongestPath));
  const std::filesystem::path program = std::filesystem::path(self).replace_extension(L".exe");

  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  std::wstring commandLine = GetCommandLineW();
  PROCESS_INFORMATION child{};
  if (CreateProcessW(program.c_str(), commandLine.data(), nullptr, nullptr, TRUE, 0, nullptr,
                     nullptr, &streams, &child) == 0) {
    std::fputs("triptych: cannot start triptych.exe, which must be in the same folder\n", stderr);
    return 1;
  }
  // The program gets Ctrl+C too, and may have to clear up first.
  SetConsoleCtrlHandler(nullptr, TRUE);
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}
