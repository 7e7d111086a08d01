# What psych and lavaan make of seeded FFI-short sheets, and of the 1,266 people's PANAS sheets.
# Usage: Rscript reference.R write|check [FOLDER OF THE REFERENCE DATA]
suppressMessages({ library(psych); library(GPArotation); library(lavaan); library(jsonlite) })
arguments <- commandArgs(trailingOnly = TRUE)
here <- dirname(sub("--file=", "", grep("--file=", commandArgs(), value = TRUE)))
writing <- arguments[1] == "write"

figures <- function(sheets, key, reversed) {
  keyed <- sheets
  keyed[reversed] <- 6 - keyed[reversed]
  scores <- sapply(key, function(items) rowSums(keyed[items]))
  subscales <- lapply(key, function(items) {
    a <- suppressWarnings(alpha(keyed[items], warnings = FALSE))
    one <- lavInspect(cfa(paste("f =~", paste0("i", items, collapse = " + ")), keyed, std.lv = TRUE), "est")
    list(alpha = a$total$raw_alpha, omega = sum(one$lambda)^2 / (sum(one$lambda)^2 + sum(one$theta)),
      omegaStandardised = suppressMessages(suppressWarnings(omega(keyed[items], 1, fm = "ml", flip = FALSE, plot = FALSE)))$omega.tot,
      itemTotal = a$item.stats$r.drop, alphaWithout = a$alpha.drop$raw_alpha, mean = unname(colMeans(sheets[items])),
      lowest = unname(colMeans(sheets[items] == 1)), withFirst = cor(rowSums(keyed[items]), scores[, 1]))
  })
  explored <- fa(sheets, length(key), fm = "ml", rotate = "oblimin")
  model <- paste0("f", seq_along(key), " =~ ", sapply(key, function(items) paste0("i", items, collapse = " + ")), collapse = "\n")
  confirmed <- cfa(model, sheets, std.lv = TRUE)
  list(subscales = subscales, eigenvalues = eigen(cor(sheets))$values, loadings = unname(unclass(explored$loadings)),
    communalities = unname(explored$communality), phi = unname(explored$Phi),
    keyed = unname(rowSums(lavInspect(confirmed, "std")$lambda)[names(sheets)]),
    fit = as.list(fitMeasures(confirmed, c("chisq", "df", "cfi", "tli", "rmsea", "srmr"))),
    parallel = { set.seed(1); invisible(capture.output(p <- fa.parallel(sheets, fa = "pc", n.iter = 100, plot = FALSE))); p$ncomp })
}

keep <- function(name, value) {
  path <- file.path(here, name)
  text <- toJSON(value, digits = 6, auto_unbox = TRUE)
  if (writing) writeLines(text, path) else stopifnot(max(abs(unlist(fromJSON(text)) - unlist(fromJSON(path)))) < 1e-3)
}

# Five correlated traits, unequal loadings, and a little acquiescence.
path <- file.path(here, "seeded.csv")
reversed <- c(6:10, 16:20)
if (writing) {
  set.seed(19)
  traits <- matrix(rnorm(1500), 300) + 0.5 * rnorm(300)
  latent <- sapply(1:20, function(item)
    (if (item %in% reversed) -1 else 1) * runif(1, 0.55, 1) * traits[, (item - 1) %% 5 + 1] + rnorm(300, runif(1, -0.5, 0.5), 0.7))
  seeded <- data.frame(pmin(pmax(round(3 + latent + rnorm(300, 0.1, 0.2)), 1), 5))
  write.csv(setNames(seeded, paste0("i", 1:20)), path, row.names = FALSE, quote = FALSE)
}
traits <- c("Openness", "Conscientiousness", "Extraversion", "Agreeableness", "Neuroticism")
keep("seeded.json", figures(read.csv(path), setNames(lapply(1:5, seq, to = 20, by = 5), traits), reversed))

crowd <- file.path(arguments[2], "emotionbench", "answers", "crowd.xlsx")
if (file.exists(crowd)) {
  key <- list(`Positive Affect` = c(1, 3, 5, 9, 10, 12, 14, 16, 17, 19), `Negative Affect` = c(2, 4, 6, 7, 8, 11, 13, 15, 18, 20))
  phase <- function(range) setNames(data.frame(t(suppressMessages(readxl::read_excel(crowd, "Raw", range, col_names = FALSE)))), paste0("i", 1:20))
  both <- list(default = figures(phase("C7:AVT26"), key, integer()), evoked = figures(phase("C27:AVT46"), key, integer()))
  keep("crowd.json", both)
} else {
  message("Skipped the people's sheets: there is no reference data.")
}
