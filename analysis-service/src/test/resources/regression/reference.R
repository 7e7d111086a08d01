# Makes trials.csv, which is synthetic and unbalanced, and expected.json, which holds R's fits to it.
#   Rscript reference.R write    writes both beside this script
#   Rscript reference.R check    fails unless the committed data still give the committed results
suppressMessages({library(lmerTest); library(emmeans)})
mode <- match.arg(commandArgs(TRUE)[1], c("check", "write"))
setwd(dirname(sub("--file=", "", grep("--file=", commandArgs(), value = TRUE))))
emm_options(lmer.df = "satterthwaite", msg.interaction = FALSE, msg.nesting = FALSE)

simulate <- function() {
  set.seed(20)
  people <- data.frame(participant = 1:36, gender = sample(c("man", "other", "woman"), 36, TRUE, c(4, 2, 4)),
                       age = sample(18:70, 36, TRUE), site = sample(paste0("s", 1:7), 36, TRUE))
  d <- merge(people, expand.grid(induction = c("neutral", "anxiety", "joy"), text = 1:4, stringsAsFactors = FALSE))
  d <- d[sample(nrow(d), 330), ]
  d$wording <- paste0(d$induction, "-", d$text)
  d$row <- sample(9, nrow(d), TRUE, 1:9)
  d$frame <- sample(c("gain", "loss"), nrow(d), TRUE, 2:1)
  # No trial has the loss frame under joy, and `valence` follows from the induction.
  d$stake <- ifelse(d$induction == "joy", "gain", d$frame)
  d$valence <- ifelse(d$induction == "neutral", "flat", "charged")
  draw <- function(group, sd) rnorm(length(unique(group)), 0, sd)[as.integer(factor(group))]
  anxious <- d$induction == "anxiety"
  d$mood <- round(20 + 6 * anxious + rnorm(nrow(d), 0, 4), 1)
  signal <- 5 * anxious * (d$gender == "man") - 3 * anxious + 0.1 * d$age + draw(d$participant, 4) + draw(d$site, 4) +
    draw(d$wording, 2.5) + draw(d$row, 2) + draw(paste(d$participant, d$induction), 2.5)
  d$invest <- round(50 + signal - 0.3 * d$mood + rnorm(nrow(d), 0, 4), 1)
  noise <- rnorm(nrow(d))
  d$level <- round(noise - ave(noise, d$row) + draw(d$participant, 1), 3)
  d$accept <- rbinom(nrow(d), 1, plogis((signal - mean(signal)) / 7))
  d$refuse <- ifelse(d$induction == "neutral", 0, d$accept)
  d[names(d) != "text"]
}
if (mode == "write") write.csv(simulate(), "trials.csv", row.names = FALSE, quote = FALSE)

d <- read.csv("trials.csv")
d$induction <- factor(d$induction, c("neutral", "anxiety", "joy"))
d$valence <- factor(d$valence, c("flat", "charged"))
for (name in c("participant", "gender", "site", "wording", "row", "frame", "stake")) d[[name]] <- factor(d[[name]])
centred <- transform(d, age = age - mean(age), mood = mood - mean(mood))

margins <- function(grid) {
  means <- summary(grid)
  effects <- summary(contrast(grid, "trt.vs.ctrl", by = "gender", adjust = "none"))
  list(means = data.frame(estimate = means$emmean, se = means$SE, df = means$df, low = means$lower.CL),
       effects = data.frame(estimate = effects$estimate, se = effects$SE, df = effects$df, p = effects$p.value))
}

# `terms` is false where aliasing leaves the packages' type III tests undefined.
linear <- function(formula, terms = TRUE, cells = FALSE, outer = NULL) {
  mixed <- grepl("|", formula, fixed = TRUE)
  exact <- lmerControl("bobyqa", optCtrl = list(rhoend = 1e-10))
  fitted <- function(data) suppressMessages(do.call(if (mixed) lmer else lm,
    c(list(as.formula(formula), data), if (mixed) list(control = exact))))
  fit <- fitted(d)
  table <- coef(summary(fit))
  result <- list(formula = formula, coefficients = data.frame(term = rownames(table), estimate = table[, 1], se = table[, 2],
    df = if (mixed) table[, "df"] else fit$df.residual, p = table[, ncol(table)], row.names = NULL))
  if (mixed) {
    parts <- as.data.frame(VarCorr(fit))
    result$variances <- sort(parts$vcov)
    tests <- suppressMessages(anova(if (grepl("* age", formula, fixed = TRUE)) fitted(centred) else fit))
    if (!is.null(outer)) {
      # lmerTest tests the outer factor of a nested term at the inner one's reference, and emmeans on average.
      average <- contest(fit, contrast(emmeans(fit, outer, nesting = NULL), "trt.vs.ctrl")@linfct, joint = TRUE)
      tests[outer, ] <- average
    }
    if (terms) result$terms <- data.frame(term = rownames(tests), numeratorDf = tests$NumDF, df = tests$DenDF,
                                          f = tests$`F value`, p = tests$`Pr(>F)`)
  } else if (terms) {
    old <- options(contrasts = c("contr.sum", "contr.poly"))
    tests <- drop1(fitted(centred), . ~ ., test = "F")[-1, ]
    options(old)
    result$terms <- data.frame(term = rownames(tests), numeratorDf = tests$Df, df = fit$df.residual,
                               f = tests$`F value`, p = tests$`Pr(>F)`)
  }
  c(result, if (cells) margins(emmeans(fit, ~ induction * gender)))
}

# The score test of docs/reference/regressions.md for the coefficients `tested`, from its definition, since no package has it.
score_p <- function(X, y, tested, clusters, method) {
  rest <- X[, -tested, drop = FALSE]
  p <- fitted(glm(y ~ 0 + rest, binomial, method = method, epsilon = 1e-12, maxit = 1000))
  efficient <- as.matrix(resid(lm(X[, tested] ~ 0 + rest, weights = p * (1 - p))))
  max(sapply(clusters, function(g) {
    u <- rowsum(efficient * (y - p), g)
    bound <- crossprod(efficient * sqrt(p * (1 - p) * ave(p, g, FUN = length)))
    statistic <- max(sapply(list(crossprod(u), bound), function(v) colSums(u) %*% solve(v, colSums(u))))
    max(pchisq(statistic, length(tested), lower.tail = FALSE), 2^(1 - sum(rowSums(abs(u)) > 1e-7)))
  }))
}

logistic <- function(fixed, groups, firth = FALSE) {
  method <- if (firth) function(...) brglm2::brglmFit(...) else "glm.fit"
  fit <- glm(as.formula(fixed), binomial, d, method = method, epsilon = 1e-12, maxit = 1000)
  p <- fitted(fit)
  w <- sqrt(p * (1 - p))
  X <- w * model.matrix(fit)
  z <- w * qlogis(p) + (fit$y - p + firth * hat(X, FALSE) * (0.5 - p)) / w
  working <- lm(z ~ 0 + X)
  clusters <- if (length(groups)) as.list(d[groups]) else list(seq_along(z))
  robust <- lapply(clusters, function(g) sandwich::vcovCL(working, cluster = g, type = "HC2"))
  if (length(groups) == 2) robust$both <- robust[[1]] + robust[[2]] - sandwich::vcovHC(working, "HC2")
  if (firth) robust$model <- solve(crossprod(X))
  se <- sqrt(do.call(pmax, lapply(robust, diag)))
  df <- do.call(pmin, lapply(clusters, function(g) clubSandwich::coef_test(working, "CR2", cluster = g)$df_Satt))
  by_score <- sapply(seq_along(se), function(j) score_p(model.matrix(fit), fit$y, j, clusters, method))
  result <- list(formula = paste(c(fixed, sprintf("(1|%s)", groups)), collapse = " + "),
    coefficients = data.frame(term = names(coef(fit)), estimate = coef(fit), se = se, df = df, pScore = by_score,
                              p = pmax(by_score, 2 * pt(-abs(coef(fit) / se), df)), row.names = NULL))
  if (length(groups) == 1 && !firth) {
    # The last term is in no other, so its type III test is that of its own coefficients.
    term <- attr(model.matrix(fit), "assign")
    last <- which(term == max(term))
    test <- clubSandwich::Wald_test(working, clubSandwich::constrain_zero(last), "CR2", cluster = clusters[[1]], test = "HTZ")
    by_score <- score_p(model.matrix(fit), fit$y, last, clusters, method)
    result$terms <- data.frame(term = tail(labels(terms(fit)), 1), numeratorDf = test$df_num, df = test$df_denom,
                               f = test$Fstat, pScore = by_score, p = max(by_score, test$p_val))
    if (grepl("induction * gender", fixed, fixed = TRUE)) {
      means <- summary(emmeans(fit, ~ induction * gender, vcov. = unname(robust[[1]]), type = "response"))
      result$means <- data.frame(estimate = means$prob, se = means$SE)
    }
  }
  result
}

results <- list(
  linear("invest ~ induction * gender + age", cells = TRUE),
  linear("invest ~ (induction + gender + mood)^2 - gender:mood"),
  linear("invest ~ induction + (1|participant)"),
  linear("invest ~ induction * gender + (1|participant)", cells = TRUE),
  linear("invest ~ induction * gender + age + mood + (1|participant) + (1|wording) + (1|row)", cells = TRUE),
  linear("invest ~ induction * frame * age + (1|site/participant)"),
  linear("invest ~ induction * gender + (1|participant) + (1|participant:induction)", cells = TRUE),
  linear("invest ~ frame + frame:induction + (1|wording)", outer = "frame"),
  linear("invest ~ 0 + induction + age + (1|participant)"),
  linear("invest ~ 1 + (1|participant) + (1|row)", terms = FALSE),
  linear("level ~ induction + frame + (1|participant) + (1|row)"),
  linear("invest ~ induction * stake + (1|participant)", terms = FALSE),
  linear("invest ~ valence + induction", terms = FALSE),
  logistic("accept ~ induction + age", character()),
  logistic("accept ~ age + induction * gender", "participant"),
  logistic("accept ~ mood + induction", "wording"),
  logistic("accept ~ induction + gender", c("participant", "wording")),
  logistic("refuse ~ induction + frame", "participant", firth = TRUE))

json <- jsonlite::toJSON(results, auto_unbox = TRUE, digits = I(9), pretty = FALSE)
if (mode == "write") {
  writeLines(gsub('{"formula"', '\n{"formula"', json, fixed = TRUE), "expected.json")
} else {
  same <- all.equal(jsonlite::fromJSON("expected.json", FALSE), jsonlite::fromJSON(json, FALSE), tolerance = 1e-5)
  if (!isTRUE(same)) stop(paste(same, collapse = "\n"))
}
