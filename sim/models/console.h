// The byte stream of a model: standard input and output. The run ends when the input does.
#ifndef MODELS_CONSOLE_H
#define MODELS_CONSOLE_H

#include <cstdint>
#include <cstdio>
#include <cstdlib>

inline uint8_t ReadFromHost() {
  const int byte = std::getchar();
  if (byte == EOF) std::exit(EXIT_SUCCESS);
  return static_cast<uint8_t>(byte);
}

inline void WriteToHost(uint8_t byte) { std::putchar(byte); }
inline void FlushToHost() { std::fflush(stdout); }

inline void LoadImage(const char* path, uint8_t* memory, size_t size) {
  std::FILE* file = std::fopen(path, "rb");
  if (!file || std::fread(memory, 1, size, file) == 0) {
    std::fprintf(stderr, "cannot read the image %s\n", path);
    std::exit(EXIT_FAILURE);
  }
  std::fclose(file);
}

#endif
