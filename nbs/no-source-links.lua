-- nbdev links each definition to its source on GitHub. With no repository URL in pyproject.toml, that leads nowhere.
function Link(link)
  if link.target:match("^/blob/") then
    return {}
  end
end
