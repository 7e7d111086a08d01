/** The GGUF format that llama.cpp reads, and the conversion of safetensors weights into it. */
@NullMarked
package org.affectlab.cli.model.gguf;

import org.jspecify.annotations.NullMarked;
