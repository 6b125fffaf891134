import type { Example, Say } from "./example";

const printed = (say: Say) => `task {
  id: "T-17"
  context_id: "C-1"
  status {
    state: TASK_STATE_SUBMITTED
  }
}

status_update {
  task_id: "T-17"
  context_id: "C-1"
  status {
    state: TASK_STATE_WORKING
    timestamp {
      seconds: 1772613001
    }
  }
}

artifact_update {
  task_id: "T-17"
  context_id: "C-1"
  artifact {
    artifact_id: "receipt"
    parts {
      text: "${say("Order 17 was refunded.", "订单 17 已退款。")}"
    }
  }
}

status_update {
  task_id: "T-17"
  context_id: "C-1"
  status {
    state: TASK_STATE_COMPLETED
    timestamp {
      seconds: 1772613002
    }
  }
}
`;

export const PYTHON_PRINTOUT: Example = {
  en: ["Python printout", "What print(event) shows with the Python SDK"],
  zh: ["Python 打印输出", "使用 Python SDK 时 print(event) 的输出"],
  content: (say) => ({ task: { text: printed(say) } }),
};
